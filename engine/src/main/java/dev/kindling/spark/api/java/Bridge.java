package dev.kindling.spark.api.java;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.ops.DefaultPartitioning;
import dev.kindling.engine.ops.TreeOps;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sampling.SampleOps;
import dev.kindling.spark.HashPartitioner;
import dev.kindling.spark.Partitioner;
import dev.kindling.spark.Partitioners;
import dev.kindling.spark.SparkUnsupportedOperationException;
import dev.kindling.spark.rdd.RDD;
import dev.kindling.spark.scala.Tuple2;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** What the wrappers share in going between the API's types and the engine's. */
final class Bridge {
  private Bridge() {}

  static <R> JavaRDD<R> plain(JavaRDDLike<?, ?> parent, Rdd<R> result) {
    return new JavaRDD<>(RDD.of(parent.context(), result));
  }

  static <K, V> JavaPairRDD<K, V> pairs(JavaRDDLike<?, ?> parent, Rdd<Tuple2<K, V>> result) {
    return new JavaPairRDD<>(RDD.of(parent.context(), result));
  }

  static JavaDoubleRDD doubles(JavaRDDLike<?, ?> parent, Rdd<Double> result) {
    return new JavaDoubleRDD(RDD.of(parent.context(), result));
  }

  /** A seed for when the user gives none. */
  static long anySeed() {
    return ThreadLocalRandom.current().nextLong();
  }

  static <T> SampleOps<T> sampling(JavaRDDLike<T, ?> input, String name) {
    return new SampleOps<>(input.context().beginCall(name), input.rdd().lineage());
  }

  static <T> TreeOps<T> tree(JavaRDDLike<T, ?> input, String name) {
    return new TreeOps<>(input.context().beginCall(name), input.rdd().lineage());
  }

  /** The partitioner of a shuffle of these RDDs, for when the user gives none. */
  static Partitioner defaultPartitioner(JavaRDDLike<?, ?>... inputs) {
    List<Rdd<?>> parents = new ArrayList<>();
    for (JavaRDDLike<?, ?> input : inputs) {
      parents.add(input.rdd().lineage());
    }
    return Partitioners.toApi(
        DefaultPartitioning.of(parents, inputs[0].context().configuredParallelism()));
  }

  /** The RDD's own partitioner, or else a hash over as many partitions as it has. */
  static Partitioner ownPartitioner(JavaRDDLike<?, ?> input) {
    return input.partitioner().or(new HashPartitioner(input.getNumPartitions()));
  }

  /** A hash over both RDDs that takes no notice of the partitioners that they have. */
  static Partitioning freshHash(JavaRDDLike<?, ?> one, JavaRDDLike<?, ?> other) {
    int larger = Math.max(one.getNumPartitions(), other.getNumPartitions());
    return new Partitioning.Hash(one.context().configuredParallelism().orElse(larger));
  }

  /** The one record that an action found, which an empty RDD does not have. */
  static <T> T only(List<T> found) {
    if (found.isEmpty()) {
      throw new SparkUnsupportedOperationException("empty collection");
    }
    return found.getFirst();
  }

  /** One side of a join that a key may lack: a single empty value then stands for it. */
  static <V> Collection<Optional<V>> outerSide(Collection<V> values) {
    return values.isEmpty()
        ? List.of(Optional.empty())
        : Records.toList(Records.map(values.iterator(), Optional::of));
  }

  /** One side of a join that every key must have. */
  static <V> Collection<V> innerSide(Collection<V> values) {
    return values;
  }
}
