package dev.kindling.engine.ops;

import dev.kindling.engine.data.Group;
import dev.kindling.engine.data.Records;
import dev.kindling.engine.kinds.GroupedRdd;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Derivation;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.spark.api.java.function.Function;
import dev.kindling.spark.scala.Tuple2;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** What is done by key to two RDDs of pairs, once both are under one partitioning. */
public record JoinOps<K, V, W>(
    Call call, Rdd<Tuple2<K, V>> left, Rdd<Tuple2<K, W>> right, Partitioning partitioning) {
  /**
   * Pairs each value on the left with each on the right. Each side's values go through a function
   * first, with which an outer join puts a placeholder where there is none.
   */
  public <A, B> Rdd<Tuple2<K, Tuple2<A, B>>> join(
      Function<Collection<V>, Collection<A>> leftSide,
      Function<Collection<W>, Collection<B>> rightSide) {
    return grouped()
        .flatMapValues(
            groups -> {
              var sides = new Sides(groups);
              Collection<B> seconds = rightSide.call(sides.get(1));
              return Records.flatMap(
                  leftSide.call(sides.get(0)).iterator(),
                  first -> Records.map(seconds.iterator(), second -> new Tuple2<>(first, second)));
            })
        .derive(Derivation.JOINED);
  }

  /** The pairs on the left whose key is not on the right. */
  public Rdd<Tuple2<K, V>> subtract() {
    return grouped()
        .flatMapValues(
            groups ->
                groups.get(1).isEmpty()
                    ? new Sides(groups).<V>get(0).iterator()
                    : Collections.<V>emptyIterator())
        .derive(Derivation.JOINED);
  }

  Rdd<K> keysInBoth() {
    var shared =
        new NarrowOps<>(call, grouped().rdd())
            .filter(pair -> pair._2.stream().noneMatch(Group::isEmpty));
    return new PairOps<>(call, shared).keys();
  }

  private PairOps<K, List<Group<Object>>> grouped() {
    return new PairOps<>(call, new GroupedRdd<K>(call, List.of(left, right), partitioning));
  }
}
