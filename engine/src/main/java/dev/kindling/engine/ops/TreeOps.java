package dev.kindling.engine.ops;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.spark.api.java.function.Function2;
import dev.kindling.spark.scala.Tuple2;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Actions that merge the partitions' results in rounds of shuffles, to spare the driver. */
public record TreeOps<T>(Call call, Rdd<T> rdd) {
  /**
   * Folds each partition, and merges the results in a tree of about this depth.
   *
   * @param endsInTask whether even the last merge is left to a task
   */
  public <R> R aggregate(
      R zero, Function2<R, T, R> add, Function2<R, R, R> merge, int depth, boolean endsInTask) {
    if (depth < 1) {
      throw new IllegalArgumentException("The depth must be at least 1, not " + depth);
    }
    int partitions = rdd.partitionCount();
    if (partitions == 0) {
      return call.driver().copy(zero);
    }
    Rdd<R> partial =
        new NarrowOps<>(call, rdd)
            .mapPartitions(
                false,
                (records, _) -> Collections.singleton(Actions.fold(zero, records, add)).iterator());
    int fanIn = Math.max(2, (int) Math.ceil(Math.pow(partitions, 1.0 / depth)));
    // A further round pays only while it saves the driver more merges than it adds.
    while (partitions > fanIn + Math.ceilDiv(partitions, fanIn)) {
      partitions /= fanIn;
      partial = round(partial, partitions, zero, merge);
    }
    if (endsInTask && partitions > 1) {
      partial = round(partial, 1, zero, merge);
    }
    return new Actions<>(call, partial).aggregate(zero, merge, merge);
  }

  /** All records reduced to one, or none if the RDD is empty. */
  public List<T> reduce(Function2<T, T, T> function, int depth) {
    Rdd<List<T>> partial =
        new NarrowOps<>(call, rdd)
            .mapPartitions(
                false, (records, _) -> List.of(Actions.reduceAll(records, function)).iterator());
    Function2<List<T>, List<T>, List<T>> merge =
        (a, b) -> Actions.reduceAll(Stream.concat(a.stream(), b.stream()).iterator(), function);
    return new TreeOps<>(call, partial).aggregate(List.of(), merge, merge, depth, false);
  }

  private <R> Rdd<R> round(Rdd<R> partial, int partitions, R zero, Function2<R, R, R> merge) {
    Rdd<Tuple2<Integer, R>> addressed =
        new NarrowOps<>(call, partial)
            .mapPartitions(
                false,
                (results, from) ->
                    Records.map(results, result -> new Tuple2<>(from % partitions, result)));
    Rdd<Tuple2<Integer, R>> merged =
        new PairOps<>(call, addressed)
            .aggregate(zero, merge, merge, new Partitioning.Hash(partitions));
    return new PairOps<>(call, merged).values();
  }
}
