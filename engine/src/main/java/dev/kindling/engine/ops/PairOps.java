package dev.kindling.engine.ops;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.keyed.Combiner;
import dev.kindling.engine.keyed.Grouper;
import dev.kindling.engine.keyed.PairSort;
import dev.kindling.engine.kinds.GroupedRdd;
import dev.kindling.engine.kinds.MapSides;
import dev.kindling.engine.kinds.ShuffledRdd;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Derivation;
import dev.kindling.engine.rdd.PartitionAction;
import dev.kindling.engine.rdd.PartitionCounts;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.serial.Copies;
import dev.kindling.engine.serial.Snapshots;
import dev.kindling.spark.api.java.function.FlatMapFunction;
import dev.kindling.spark.api.java.function.Function;
import dev.kindling.spark.api.java.function.Function2;
import dev.kindling.spark.scala.Tuple2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * What is done by key to one RDD of pairs. No shuffle is made where the keys are in place already.
 */
public record PairOps<K, V>(Call call, Rdd<Tuple2<K, V>> rdd) {
  public Rdd<K> keys() {
    return narrow().map(pair -> pair._1);
  }

  public Rdd<V> values() {
    return narrow().map(pair -> pair._2);
  }

  public <R> Rdd<Tuple2<K, R>> mapValues(Function<V, R> function) {
    return narrow()
        .mapPartitions(
            true,
            (pairs, _) ->
                Records.map(pairs, pair -> new Tuple2<>(pair._1, function.call(pair._2))));
  }

  public <R> Rdd<Tuple2<K, R>> flatMapValues(FlatMapFunction<V, R> function) {
    return narrow()
        .mapPartitions(
            true,
            (pairs, _) ->
                Records.flatMap(
                    pairs,
                    pair ->
                        Records.map(
                            function.call(pair._2), value -> new Tuple2<>(pair._1, value))));
  }

  public Rdd<Tuple2<K, V>> partitionBy(Partitioning partitioning) {
    return rdd.isPartitionedBy(partitioning) ? rdd : placed(partitioning, (pairs, _) -> pairs);
  }

  public <C> Rdd<Tuple2<K, C>> combine(Combiner<V, C> combiner, Partitioning partitioning) {
    return combine(combiner, partitioning, true);
  }

  public <C> Rdd<Tuple2<K, C>> combine(
      Combiner<V, C> combiner, Partitioning partitioning, boolean mapSideCombine) {
    Rdd<Tuple2<K, C>> combined =
        !mapSideCombine || rdd.isPartitionedBy(partitioning)
            ? placed(
                partitioning,
                (pairs, memory) -> combiner.combine(pairs, memory, Snapshots.taken(), _ -> {}))
            : shuffled(
                new MapSides.Combining<K, V, C>(partitioning, combiner),
                partitioning,
                (pairs, memory) -> combiner.merging().combine(pairs, memory));
    return combined.derive(Derivation.KEYED);
  }

  /** Each key starts from its own copy of the zero, in each partition. */
  public <C> Rdd<Tuple2<K, C>> aggregate(
      C zero, Function2<C, V, C> add, Function2<C, C, C> merge, Partitioning partitioning) {
    C original = call.driver().copy(zero);
    return combine(
        new Combiner<>(value -> add.call(Copies.of(original), value), add, merge), partitioning);
  }

  /** Moves every value: gathering them before the shuffle would make it no smaller. */
  public Rdd<Tuple2<K, Iterable<V>>> group(Partitioning partitioning) {
    return placed(
            partitioning,
            (pairs, memory) -> {
              var grouper = new Grouper<K>(1, memory);
              grouper.addAll(0, pairs);
              return Records.map(
                  grouper.groups(),
                  pair -> new Tuple2<K, Iterable<V>>(pair._1, new Sides(pair._2).get(0)));
            })
        .derive(Derivation.KEYED);
  }

  /** Runs a job to sample the keys, unless there is to be only one partition. */
  public Rdd<Tuple2<K, V>> sort(Comparator<K> order, boolean ascending, int partitions) {
    PartitionCounts.requireFor(rdd, partitions);
    call.driver().checkSerializable(order);
    List<K> bounds = partitions > 1 ? RangeBounds.of(call, rdd, order, partitions) : List.of();
    var ranges = new Partitioning.Range<>(bounds, order, ascending);
    return shuffled(new MapSides.ByKey<K, V>(ranges), ranges, sorting(order, ascending))
        .derive(Derivation.SORTED);
  }

  public Rdd<Tuple2<K, V>> sortWithin(Partitioning partitioning, Comparator<K> order) {
    Rdd<Tuple2<K, V>> sorted = placed(partitioning, sorting(order, true));
    return sorted.derive(Derivation.SORTED);
  }

  public <W> JoinOps<K, V, W> with(Rdd<Tuple2<K, W>> other, Partitioning partitioning) {
    return new JoinOps<>(call, rdd, other, partitioning);
  }

  /** Groups this and the others by key. The function gets one group for each, in that order. */
  public <R> Rdd<Tuple2<K, R>> cogroup(
      List<Rdd<? extends Tuple2<K, ?>>> others,
      Partitioning partitioning,
      Function<Sides, R> shape) {
    List<Rdd<? extends Tuple2<K, ?>>> parents = new ArrayList<>(others);
    parents.addFirst(rdd);
    return new PairOps<>(call, new GroupedRdd<>(call, parents, partitioning))
        .mapValues(groups -> shape.call(new Sides(groups)));
  }

  public Map<K, V> collectAsMap() {
    return toMap(new Actions<>(call, rdd).collect());
  }

  public Map<K, Long> countByKey(Partitioning partitioning) {
    Rdd<Tuple2<K, Long>> counts =
        new PairOps<>(call, mapValues(_ -> 1L))
            .combine(Combiner.<Long>reducing(Long::sum), partitioning);
    return new PairOps<>(call, counts).collectAsMap();
  }

  /** Reduces within each partition and then on the driver, with no shuffle. */
  public Map<K, V> reduceLocally(Function2<V, V, V> reduce) {
    Combiner<V, V> combiner = Combiner.reducing(reduce);
    List<Tuple2<K, V>> partial =
        new Actions<>(call, rdd)
            .gather(
                (pairs, task) ->
                    Records.toList(
                        task.boundForDriver(
                            combiner.combine(pairs, task.memory(), Snapshots.taken(), _ -> {}))));
    Map<K, Tuple2<K, V>> reduced = new HashMap<>();
    try {
      for (Tuple2<K, V> pair : partial) {
        Tuple2<K, V> before = reduced.putIfAbsent(pair._1, pair);
        if (before != null) {
          reduced.put(pair._1, new Tuple2<>(pair._1, reduce.call(before._2, pair._2)));
        }
      }
    } catch (Exception e) {
      throw Unchecked.rethrow(e);
    }
    return toMap(List.copyOf(reduced.values()));
  }

  /** With a partitioning, only the key's own partition is read. */
  public List<V> lookup(K key) {
    var actions = new Actions<>(call, rdd);
    PartitionAction<Tuple2<K, V>, V> matching =
        (pairs, task) ->
            Records.toList(
                task.boundForDriver(
                    Records.map(
                        Records.filter(pairs, pair -> Objects.equals(pair._1, key)),
                        pair -> pair._2)));
    return rdd.partitioning()
        .map(placed -> actions.gather(new int[] {placed.getPartition(key)}, matching))
        .orElseGet(() -> actions.gather(matching));
  }

  private static <K, V> Map<K, V> toMap(List<Tuple2<K, V>> pairs) {
    Map<K, V> map = HashMap.newHashMap(pairs.size());
    pairs.forEach(pair -> map.put(pair._1, pair._2));
    return Collections.unmodifiableMap(map);
  }

  private static <K, V> ShuffledRdd.ReduceSide<Tuple2<K, V>, Tuple2<K, V>> sorting(
      Comparator<K> order, boolean ascending) {
    return new PairSort<>(order, ascending)::sort;
  }

  private <R> Rdd<R> placed(
      Partitioning partitioning, ShuffledRdd.ReduceSide<Tuple2<K, V>, R> then) {
    return rdd.isPartitionedBy(partitioning)
        ? ShuffledRdd.inPlace(call, rdd, then)
        : shuffled(new MapSides.ByKey<>(partitioning), partitioning, then);
  }

  private <S, R> Rdd<R> shuffled(
      Shuffle.MapSide<S> mapSide,
      Partitioning partitioning,
      ShuffledRdd.ReduceSide<S, R> reduceSide) {
    return ShuffledRdd.of(call, new Shuffle<>(rdd, mapSide), Optional.of(partitioning), reduceSide);
  }

  private NarrowOps<Tuple2<K, V>> narrow() {
    return new NarrowOps<>(call, rdd);
  }
}
