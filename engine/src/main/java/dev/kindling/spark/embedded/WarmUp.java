package dev.kindling.spark.embedded;

import dev.kindling.engine.data.NaturalOrder;
import dev.kindling.engine.keyed.Combiner;
import dev.kindling.engine.kinds.CollectionRdd;
import dev.kindling.engine.ops.Actions;
import dev.kindling.engine.ops.NarrowOps;
import dev.kindling.engine.ops.PairOps;
import dev.kindling.engine.ops.WideOps;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.scheduler.Cluster;
import dev.kindling.engine.scheduler.SilentHost;
import dev.kindling.spark.SparkException;
import dev.kindling.spark.scala.Tuple2;
import java.util.stream.IntStream;

/** Loads and exercises the code of common jobs, on a cluster of its own that nobody watches. */
final class WarmUp {
  private static final int RECORDS = 200;
  private static final int KEYS = 20;
  private static final int PARTITIONS = 4;

  private WarmUp() {}

  static void run() {
    try (var cluster = new Cluster(new SilentHost(), SparkException::new)) {
      runJobs(cluster);
    }
  }

  private static void runJobs(Cluster cluster) {
    var hash = new Partitioning.Hash(PARTITIONS);
    Rdd<Integer> numbers =
        new CollectionRdd<>(
            cluster.call("parallelize"), IntStream.range(0, RECORDS).boxed().toList(), PARTITIONS);
    Rdd<Tuple2<Integer, Integer>> pairs =
        new NarrowOps<>(cluster.call("keyBy"), numbers).keyBy(number -> number % KEYS);
    var sums =
        new PairOps<>(cluster.call("reduceByKey"), pairs)
            .combine(Combiner.<Integer>reducing(Integer::sum), hash);
    new Actions<>(cluster.call("collect"), sums).collect();
    var joined =
        new PairOps<>(cluster.call("join"), pairs)
            .with(sums, hash)
            .join(values -> values, values -> values);
    var sorted =
        new PairOps<>(cluster.call("sortByKey"), joined).sort(NaturalOrder.get(), true, PARTITIONS);
    new Actions<>(
            cluster.call("count"),
            new WideOps<>(cluster.call("repartition"), sorted).repartition(KEYS))
        .count();
  }
}
