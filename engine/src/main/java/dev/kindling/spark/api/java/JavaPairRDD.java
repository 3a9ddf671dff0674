package dev.kindling.spark.api.java;

import static dev.kindling.spark.Partitioners.toEngine;
import static dev.kindling.spark.api.java.Bridge.defaultPartitioner;
import static dev.kindling.spark.api.java.Bridge.ownPartitioner;
import static dev.kindling.spark.api.java.Bridge.pairs;
import static dev.kindling.spark.api.java.Bridge.plain;

import dev.kindling.engine.data.NaturalOrder;
import dev.kindling.engine.keyed.Combiner;
import dev.kindling.engine.ops.JoinOps;
import dev.kindling.engine.ops.KeyRange;
import dev.kindling.engine.ops.PairOps;
import dev.kindling.engine.ops.Sides;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sampling.Strata;
import dev.kindling.engine.stats.Approximations;
import dev.kindling.engine.stats.DistinctCounts;
import dev.kindling.spark.HashPartitioner;
import dev.kindling.spark.Partitioner;
import dev.kindling.spark.api.java.function.FlatMapFunction;
import dev.kindling.spark.api.java.function.Function;
import dev.kindling.spark.api.java.function.Function2;
import dev.kindling.spark.partial.BoundedDouble;
import dev.kindling.spark.partial.PartialResult;
import dev.kindling.spark.rdd.RDD;
import dev.kindling.spark.scala.Tuple2;
import dev.kindling.spark.scala.Tuple3;
import dev.kindling.spark.scala.Tuple4;
import dev.kindling.spark.serializer.Serializer;
import dev.kindling.spark.storage.StorageLevel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An RDD of keys and values. An operation by key that is marked as wide needs no shuffle for an
 * input which its partitioner has placed already.
 */
public class JavaPairRDD<K, V> extends AbstractJavaRDDLike<Tuple2<K, V>, JavaPairRDD<K, V>> {
  private static final long serialVersionUID = 1;

  JavaPairRDD(RDD<Tuple2<K, V>> rdd) {
    super(rdd);
  }

  /** The same RDD, with the operations by key. */
  public static <K, V> JavaPairRDD<K, V> fromJavaRDD(JavaRDD<Tuple2<K, V>> rdd) {
    return new JavaPairRDD<>(rdd.rdd());
  }

  public static <K, V> RDD<Tuple2<K, V>> toRDD(JavaPairRDD<K, V> rdd) {
    return rdd.rdd();
  }

  @Override
  public JavaPairRDD<K, V> wrapRDD(RDD<Tuple2<K, V>> rdd) {
    return new JavaPairRDD<>(rdd);
  }

  /** Gives it a name for {@link #toDebugString}. */
  public JavaPairRDD<K, V> setName(String name) {
    return like(asPlain().setName(name));
  }

  /** Keeps each partition in memory once an action has computed it. */
  public JavaPairRDD<K, V> cache() {
    return persist(StorageLevel.MEMORY_ONLY());
  }

  /** Keeps each partition in this way once an action has computed it. */
  public JavaPairRDD<K, V> persist(StorageLevel level) {
    return wrapRDD(rdd().persist(level));
  }

  /** Drops the cached partitions. */
  public JavaPairRDD<K, V> unpersist() {
    return unpersist(false);
  }

  /** Drops the cached partitions, always at once. */
  public JavaPairRDD<K, V> unpersist(boolean blocking) {
    return wrapRDD(rdd().unpersist(blocking));
  }

  /** Narrow: the records that pass the test. */
  public JavaPairRDD<K, V> filter(Function<Tuple2<K, V>, Boolean> test) {
    return like(asPlain().filter(test));
  }

  /**
   * Narrow: the pairs whose keys are from the lower to the upper. Sorted ones are found quicker.
   */
  public JavaPairRDD<K, V> filterByRange(K lower, K upper) {
    return filterByRange(NaturalOrder.get(), lower, upper);
  }

  /** Narrow: the pairs whose keys are from the lower to the upper in this order. */
  public JavaPairRDD<K, V> filterByRange(Comparator<K> order, K lower, K upper) {
    var range = new KeyRange<>(order, lower, upper);
    return derived(range.select(context().beginCall("filterByRange"), rdd().lineage()));
  }

  /** Narrow: a random sample, with a random seed. */
  public JavaPairRDD<K, V> sample(boolean withReplacement, double fraction) {
    return like(asPlain().sample(withReplacement, fraction));
  }

  /** Narrow: picks each pair so often on average, and without replacement at most once. */
  public JavaPairRDD<K, V> sample(boolean withReplacement, double fraction, long seed) {
    return like(asPlain().sample(withReplacement, fraction, seed));
  }

  /** Narrow: a sample by key, with a random seed. */
  public JavaPairRDD<K, V> sampleByKey(boolean withReplacement, Map<K, Double> fractions) {
    return sampleByKey(withReplacement, fractions, Bridge.anySeed());
  }

  /** Narrow: a sample with a fraction for each key. */
  public JavaPairRDD<K, V> sampleByKey(
      boolean withReplacement, Map<K, Double> fractions, long seed) {
    return derived(strata("sampleByKey", withReplacement, fractions).sample(seed));
  }

  /** Narrow, but runs jobs: an exact sample by key, with a random seed. */
  public JavaPairRDD<K, V> sampleByKeyExact(boolean withReplacement, Map<K, Double> fractions) {
    return sampleByKeyExact(withReplacement, fractions, Bridge.anySeed());
  }

  /**
   * Narrow, but runs jobs to count the keys: just that fraction of each key's pairs, rounded up.
   */
  public JavaPairRDD<K, V> sampleByKeyExact(
      boolean withReplacement, Map<K, Double> fractions, long seed) {
    return derived(
        strata("sampleByKeyExact", withReplacement, fractions)
            .sampleExactly(seed, toEngine(defaultPartitioner(this))));
  }

  /** Narrow: the records of both, duplicates too. */
  public JavaPairRDD<K, V> union(JavaPairRDD<K, V> other) {
    return like(asPlain().union(other.asPlain()));
  }

  /** Narrow: merges partitions down to so many. It never adds any. */
  public JavaPairRDD<K, V> coalesce(int partitions) {
    return coalesce(partitions, false);
  }

  /** Narrow, or with {@code shuffle} wide and the same as {@link #repartition}. */
  public JavaPairRDD<K, V> coalesce(int partitions, boolean shuffle) {
    return like(asPlain().coalesce(partitions, shuffle));
  }

  /** Wide: deals the records out evenly over so many partitions. */
  public JavaPairRDD<K, V> repartition(int partitions) {
    return like(asPlain().repartition(partitions));
  }

  /** Wide: each record once. */
  public JavaPairRDD<K, V> distinct() {
    return distinct(getNumPartitions());
  }

  /** Wide: each record once, in so many partitions. */
  public JavaPairRDD<K, V> distinct(int partitions) {
    return like(asPlain().distinct(partitions));
  }

  /** Wide: each record that both have, once. */
  public JavaPairRDD<K, V> intersection(JavaPairRDD<K, V> other) {
    return like(asPlain().intersection(other.asPlain()));
  }

  /** Wide: the records that the other lacks. */
  public JavaPairRDD<K, V> subtract(JavaPairRDD<K, V> other) {
    return subtract(other, ownPartitioner(this));
  }

  /** Wide: the records that the other lacks, in so many partitions. */
  public JavaPairRDD<K, V> subtract(JavaPairRDD<K, V> other, int partitions) {
    return subtract(other, new HashPartitioner(partitions));
  }

  /** Wide: the records that the other lacks, placed by the partitioner. */
  public JavaPairRDD<K, V> subtract(JavaPairRDD<K, V> other, Partitioner partitioner) {
    return like(asPlain().subtract(other.asPlain(), partitioner));
  }

  /** Narrow: the keys, duplicates too. */
  public JavaRDD<K> keys() {
    return plain(this, byKey("keys").keys());
  }

  /** Narrow: the values. */
  public JavaRDD<V> values() {
    return plain(this, byKey("values").values());
  }

  /** Narrow, and keeps the partitioner: a new value for each pair. */
  public <R> JavaPairRDD<K, R> mapValues(Function<V, R> function) {
    return pairs(this, byKey("mapValues").mapValues(function));
  }

  /** Narrow, and keeps the partitioner: any number of values for each pair. */
  public <R> JavaPairRDD<K, R> flatMapValues(FlatMapFunction<V, R> function) {
    return pairs(this, byKey("flatMapValues").flatMapValues(function));
  }

  /** Wide: moves each pair to the partition of its key. */
  public JavaPairRDD<K, V> partitionBy(Partitioner partitioner) {
    return derived(byKey("partitionBy").partitionBy(toEngine(partitioner)));
  }

  /** Wide: each key's values reduced to one. */
  public JavaPairRDD<K, V> reduceByKey(Function2<V, V, V> function) {
    return reduceByKey(defaultPartitioner(this), function);
  }

  /** Wide: each key's values reduced to one, in so many partitions. */
  public JavaPairRDD<K, V> reduceByKey(Function2<V, V, V> function, int partitions) {
    return reduceByKey(new HashPartitioner(partitions), function);
  }

  /** Wide: each key's values reduced to one, placed by the partitioner. */
  public JavaPairRDD<K, V> reduceByKey(Partitioner partitioner, Function2<V, V, V> function) {
    return derived(
        byKey("reduceByKey").combine(Combiner.reducing(function), toEngine(partitioner)));
  }

  /** Wide: each key's values folded from a zero. */
  public JavaPairRDD<K, V> foldByKey(V zero, Function2<V, V, V> function) {
    return foldByKey(zero, defaultPartitioner(this), function);
  }

  /** Wide: each key's values folded from a zero, in so many partitions. */
  public JavaPairRDD<K, V> foldByKey(V zero, int partitions, Function2<V, V, V> function) {
    return foldByKey(zero, new HashPartitioner(partitions), function);
  }

  /** Wide: each key's values folded from a zero, placed by the partitioner. */
  public JavaPairRDD<K, V> foldByKey(V zero, Partitioner partitioner, Function2<V, V, V> function) {
    return derived(byKey("foldByKey").aggregate(zero, function, function, toEngine(partitioner)));
  }

  /** Wide: each key's values folded into another type. */
  public <R> JavaPairRDD<K, R> aggregateByKey(
      R zero, Function2<R, V, R> add, Function2<R, R, R> merge) {
    return aggregateByKey(zero, defaultPartitioner(this), add, merge);
  }

  /** Wide: each key's values folded into another type, in so many partitions. */
  public <R> JavaPairRDD<K, R> aggregateByKey(
      R zero, int partitions, Function2<R, V, R> add, Function2<R, R, R> merge) {
    return aggregateByKey(zero, new HashPartitioner(partitions), add, merge);
  }

  /** Wide: each key's values folded into another type, placed by the partitioner. */
  public <R> JavaPairRDD<K, R> aggregateByKey(
      R zero, Partitioner partitioner, Function2<R, V, R> add, Function2<R, R, R> merge) {
    return pairs(this, byKey("aggregateByKey").aggregate(zero, add, merge, toEngine(partitioner)));
  }

  /** Wide: each key's values combined into one. */
  public <C> JavaPairRDD<K, C> combineByKey(
      Function<V, C> create, Function2<C, V, C> add, Function2<C, C, C> merge) {
    return combineByKey(create, add, merge, defaultPartitioner(this));
  }

  /** Wide: each key's values combined into one, in so many partitions. */
  public <C> JavaPairRDD<K, C> combineByKey(
      Function<V, C> create, Function2<C, V, C> add, Function2<C, C, C> merge, int partitions) {
    return combineByKey(create, add, merge, new HashPartitioner(partitions));
  }

  /** Wide: each key's values combined into one, placed by the partitioner. */
  public <C> JavaPairRDD<K, C> combineByKey(
      Function<V, C> create,
      Function2<C, V, C> add,
      Function2<C, C, C> merge,
      Partitioner partitioner) {
    return combineByKey(create, add, merge, partitioner, true, null);
  }

  /** Wide: the same, and the values may be left as they are until after the shuffle. */
  public <C> JavaPairRDD<K, C> combineByKey(
      Function<V, C> create,
      Function2<C, V, C> add,
      Function2<C, C, C> merge,
      Partitioner partitioner,
      boolean mapSideCombine,
      @Nullable Serializer serializer) {
    var combiner = new Combiner<>(create, add, merge);
    return pairs(
        this, byKey("combineByKey").combine(combiner, toEngine(partitioner), mapSideCombine));
  }

  /** Wide: about how many distinct values each key has, within this relative error. */
  public JavaPairRDD<K, Long> countApproxDistinctByKey(double relativeError) {
    return countApproxDistinctByKey(relativeError, defaultPartitioner(this));
  }

  /** Wide: about how many distinct values each key has, in so many partitions. */
  public JavaPairRDD<K, Long> countApproxDistinctByKey(double relativeError, int partitions) {
    return countApproxDistinctByKey(relativeError, new HashPartitioner(partitions));
  }

  /** Wide: about how many distinct values each key has, placed by the partitioner. */
  public JavaPairRDD<K, Long> countApproxDistinctByKey(
      double relativeError, Partitioner partitioner) {
    return pairs(
        this,
        DistinctCounts.within(relativeError)
            .countByKey(byKey("countApproxDistinctByKey"), toEngine(partitioner)));
  }

  /** Wide: each key with all of its values. */
  public JavaPairRDD<K, Iterable<V>> groupByKey() {
    return groupByKey(defaultPartitioner(this));
  }

  /** Wide: each key with all of its values, in so many partitions. */
  public JavaPairRDD<K, Iterable<V>> groupByKey(int partitions) {
    return groupByKey(new HashPartitioner(partitions));
  }

  /** Wide: each key with all of its values, placed by the partitioner. */
  public JavaPairRDD<K, Iterable<V>> groupByKey(Partitioner partitioner) {
    return pairs(this, byKey("groupByKey").group(toEngine(partitioner)));
  }

  /** Wide: the pairs whose key the other lacks. */
  public <W> JavaPairRDD<K, V> subtractByKey(JavaPairRDD<K, W> other) {
    return subtractByKey(other, ownPartitioner(this));
  }

  /** Wide: the pairs whose key the other lacks, in so many partitions. */
  public <W> JavaPairRDD<K, V> subtractByKey(JavaPairRDD<K, W> other, int partitions) {
    return subtractByKey(other, new HashPartitioner(partitions));
  }

  /** Wide: the pairs whose key the other lacks, placed by the partitioner. */
  public <W> JavaPairRDD<K, V> subtractByKey(JavaPairRDD<K, W> other, Partitioner partitioner) {
    return derived(with("subtractByKey", other, partitioner).subtract());
  }

  /** Wide: each match of values by key. */
  public <W> JavaPairRDD<K, Tuple2<V, W>> join(JavaPairRDD<K, W> other) {
    return join(other, defaultPartitioner(this, other));
  }

  /** Wide: each match of values by key, in so many partitions. */
  public <W> JavaPairRDD<K, Tuple2<V, W>> join(JavaPairRDD<K, W> other, int partitions) {
    return join(other, new HashPartitioner(partitions));
  }

  /** Wide: each match of values by key, placed by the partitioner. */
  public <W> JavaPairRDD<K, Tuple2<V, W>> join(JavaPairRDD<K, W> other, Partitioner partitioner) {
    return pairs(
        this, with("join", other, partitioner).<V, W>join(Bridge::innerSide, Bridge::innerSide));
  }

  /** Wide: a join that keeps every key of this RDD. */
  public <W> JavaPairRDD<K, Tuple2<V, Optional<W>>> leftOuterJoin(JavaPairRDD<K, W> other) {
    return leftOuterJoin(other, defaultPartitioner(this, other));
  }

  /** Wide: a join that keeps every key of this RDD, in so many partitions. */
  public <W> JavaPairRDD<K, Tuple2<V, Optional<W>>> leftOuterJoin(
      JavaPairRDD<K, W> other, int partitions) {
    return leftOuterJoin(other, new HashPartitioner(partitions));
  }

  /** Wide: a join that keeps every key of this RDD, placed by the partitioner. */
  public <W> JavaPairRDD<K, Tuple2<V, Optional<W>>> leftOuterJoin(
      JavaPairRDD<K, W> other, Partitioner partitioner) {
    return pairs(
        this,
        with("leftOuterJoin", other, partitioner)
            .<V, Optional<W>>join(Bridge::innerSide, Bridge::outerSide));
  }

  /** Wide: a join that keeps every key of the other. */
  public <W> JavaPairRDD<K, Tuple2<Optional<V>, W>> rightOuterJoin(JavaPairRDD<K, W> other) {
    return rightOuterJoin(other, defaultPartitioner(this, other));
  }

  /** Wide: a join that keeps every key of the other, in so many partitions. */
  public <W> JavaPairRDD<K, Tuple2<Optional<V>, W>> rightOuterJoin(
      JavaPairRDD<K, W> other, int partitions) {
    return rightOuterJoin(other, new HashPartitioner(partitions));
  }

  /** Wide: a join that keeps every key of the other, placed by the partitioner. */
  public <W> JavaPairRDD<K, Tuple2<Optional<V>, W>> rightOuterJoin(
      JavaPairRDD<K, W> other, Partitioner partitioner) {
    return pairs(
        this,
        with("rightOuterJoin", other, partitioner)
            .<Optional<V>, W>join(Bridge::outerSide, Bridge::innerSide));
  }

  /** Wide: a join that keeps every key. */
  public <W> JavaPairRDD<K, Tuple2<Optional<V>, Optional<W>>> fullOuterJoin(
      JavaPairRDD<K, W> other) {
    return fullOuterJoin(other, defaultPartitioner(this, other));
  }

  /** Wide: a join that keeps every key, in so many partitions. */
  public <W> JavaPairRDD<K, Tuple2<Optional<V>, Optional<W>>> fullOuterJoin(
      JavaPairRDD<K, W> other, int partitions) {
    return fullOuterJoin(other, new HashPartitioner(partitions));
  }

  /** Wide: a join that keeps every key, placed by the partitioner. */
  public <W> JavaPairRDD<K, Tuple2<Optional<V>, Optional<W>>> fullOuterJoin(
      JavaPairRDD<K, W> other, Partitioner partitioner) {
    return pairs(
        this,
        with("fullOuterJoin", other, partitioner)
            .<Optional<V>, Optional<W>>join(Bridge::outerSide, Bridge::outerSide));
  }

  /** Wide: each key with its values in both. */
  public <W> JavaPairRDD<K, Tuple2<Iterable<V>, Iterable<W>>> cogroup(JavaPairRDD<K, W> other) {
    return cogroup(other, defaultPartitioner(this, other));
  }

  /** Wide: each key with its values in both, in so many partitions. */
  public <W> JavaPairRDD<K, Tuple2<Iterable<V>, Iterable<W>>> cogroup(
      JavaPairRDD<K, W> other, int partitions) {
    return cogroup(other, new HashPartitioner(partitions));
  }

  /** Wide: each key with its values in both, placed by the partitioner. */
  public <W> JavaPairRDD<K, Tuple2<Iterable<V>, Iterable<W>>> cogroup(
      JavaPairRDD<K, W> other, Partitioner partitioner) {
    return grouped(List.of(other), partitioner, sides -> new Tuple2<>(sides.get(0), sides.get(1)));
  }

  /** Wide: each key with its values in all three. */
  public <W, X> JavaPairRDD<K, Tuple3<Iterable<V>, Iterable<W>, Iterable<X>>> cogroup(
      JavaPairRDD<K, W> second, JavaPairRDD<K, X> third) {
    return cogroup(second, third, defaultPartitioner(this, second, third));
  }

  /** Wide: each key with its values in all three, in so many partitions. */
  public <W, X> JavaPairRDD<K, Tuple3<Iterable<V>, Iterable<W>, Iterable<X>>> cogroup(
      JavaPairRDD<K, W> second, JavaPairRDD<K, X> third, int partitions) {
    return cogroup(second, third, new HashPartitioner(partitions));
  }

  /** Wide: each key with its values in all three, placed by the partitioner. */
  public <W, X> JavaPairRDD<K, Tuple3<Iterable<V>, Iterable<W>, Iterable<X>>> cogroup(
      JavaPairRDD<K, W> second, JavaPairRDD<K, X> third, Partitioner partitioner) {
    return grouped(
        List.of(second, third),
        partitioner,
        sides -> new Tuple3<>(sides.get(0), sides.get(1), sides.get(2)));
  }

  /** Wide: each key with its values in all four. */
  public <W, X, Y>
      JavaPairRDD<K, Tuple4<Iterable<V>, Iterable<W>, Iterable<X>, Iterable<Y>>> cogroup(
          JavaPairRDD<K, W> second, JavaPairRDD<K, X> third, JavaPairRDD<K, Y> fourth) {
    return cogroup(second, third, fourth, defaultPartitioner(this, second, third, fourth));
  }

  /** Wide: each key with its values in all four, in so many partitions. */
  public <W, X, Y>
      JavaPairRDD<K, Tuple4<Iterable<V>, Iterable<W>, Iterable<X>, Iterable<Y>>> cogroup(
          JavaPairRDD<K, W> second,
          JavaPairRDD<K, X> third,
          JavaPairRDD<K, Y> fourth,
          int partitions) {
    return cogroup(second, third, fourth, new HashPartitioner(partitions));
  }

  /** Wide: each key with its values in all four, placed by the partitioner. */
  public <W, X, Y>
      JavaPairRDD<K, Tuple4<Iterable<V>, Iterable<W>, Iterable<X>, Iterable<Y>>> cogroup(
          JavaPairRDD<K, W> second,
          JavaPairRDD<K, X> third,
          JavaPairRDD<K, Y> fourth,
          Partitioner partitioner) {
    return grouped(
        List.of(second, third, fourth),
        partitioner,
        sides -> new Tuple4<>(sides.get(0), sides.get(1), sides.get(2), sides.get(3)));
  }

  /** Wide: another name for {@code cogroup}. */
  public <W> JavaPairRDD<K, Tuple2<Iterable<V>, Iterable<W>>> groupWith(JavaPairRDD<K, W> other) {
    return cogroup(other);
  }

  /** Wide: another name for {@code cogroup}. */
  public <W, X> JavaPairRDD<K, Tuple3<Iterable<V>, Iterable<W>, Iterable<X>>> groupWith(
      JavaPairRDD<K, W> second, JavaPairRDD<K, X> third) {
    return cogroup(second, third);
  }

  /** Wide: another name for {@code cogroup}. */
  public <W, X, Y>
      JavaPairRDD<K, Tuple4<Iterable<V>, Iterable<W>, Iterable<X>, Iterable<Y>>> groupWith(
          JavaPairRDD<K, W> second, JavaPairRDD<K, X> third, JavaPairRDD<K, Y> fourth) {
    return cogroup(second, third, fourth);
  }

  /** Wide, and runs a job to sample the keys: the pairs by rising key. */
  public JavaPairRDD<K, V> sortByKey() {
    return sortByKey(true);
  }

  /** Wide, and runs a job to sample the keys: the pairs by key. */
  public JavaPairRDD<K, V> sortByKey(boolean ascending) {
    return sortByKey(NaturalOrder.get(), ascending);
  }

  /** Wide, and runs a job to sample the keys: the pairs by key, in at most so many partitions. */
  public JavaPairRDD<K, V> sortByKey(boolean ascending, int partitions) {
    return sortByKey(NaturalOrder.get(), ascending, partitions);
  }

  /** Wide, and runs a job to sample the keys: the pairs in this order of keys. */
  public JavaPairRDD<K, V> sortByKey(Comparator<K> order) {
    return sortByKey(order, true);
  }

  /** Wide, and runs a job to sample the keys: the pairs in this order or its reverse. */
  public JavaPairRDD<K, V> sortByKey(Comparator<K> order, boolean ascending) {
    return sortByKey(order, ascending, getNumPartitions());
  }

  /** Wide, and runs a job to sample the keys: the pairs in order, in at most so many partitions. */
  public JavaPairRDD<K, V> sortByKey(Comparator<K> order, boolean ascending, int partitions) {
    return derived(byKey("sortByKey").sort(order, ascending, partitions));
  }

  /** Wide: places the pairs, and sorts each partition by key. */
  public JavaPairRDD<K, V> repartitionAndSortWithinPartitions(Partitioner partitioner) {
    return repartitionAndSortWithinPartitions(partitioner, NaturalOrder.get());
  }

  /** Wide: places the pairs, and sorts each partition in this order of keys. */
  public JavaPairRDD<K, V> repartitionAndSortWithinPartitions(
      Partitioner partitioner, Comparator<K> order) {
    return derived(
        byKey("repartitionAndSortWithinPartitions").sortWithin(toEngine(partitioner), order));
  }

  @Override
  @SuppressWarnings(
      "RedundantOverride") // Code compiled against Spark calls it with this result type.
  public Tuple2<K, V> first() {
    return super.first();
  }

  /** Action: the pairs as a map. Of equal keys, the last one stays. */
  public Map<K, V> collectAsMap() {
    return byKey("collectAsMap").collectAsMap();
  }

  /** Action, with a shuffle: how many pairs each key has. */
  public Map<K, Long> countByKey() {
    return byKey("countByKey").countByKey(toEngine(defaultPartitioner(this)));
  }

  /** Action: how many pairs each key has, as far as is known in time, at 95% confidence. */
  public PartialResult<Map<K, BoundedDouble>> countByKeyApprox(long timeout) {
    return countByKeyApprox(timeout, Approximations.DEFAULT_CONFIDENCE);
  }

  /** Action, with no shuffle: how many pairs each key has, as far as is known in time. */
  public PartialResult<Map<K, BoundedDouble>> countByKeyApprox(long timeout, double confidence) {
    return new Approximations(timeout, confidence)
        .countBy(rdd().action("countByKeyApprox"), pair -> pair._1);
  }

  /** Action, with no shuffle: each key's values reduced to one. */
  public Map<K, V> reduceByKeyLocally(Function2<V, V, V> function) {
    return byKey("reduceByKeyLocally").reduceLocally(function);
  }

  /** Action: the key's values. With a partitioner, it reads one partition only. */
  public List<V> lookup(K key) {
    return byKey("lookup").lookup(key);
  }

  private PairOps<K, V> byKey(String name) {
    return new PairOps<>(context().beginCall(name), rdd().lineage());
  }

  private Strata<K, V> strata(String name, boolean withReplacement, Map<K, Double> fractions) {
    return new Strata<>(context().beginCall(name), rdd().lineage(), withReplacement, fractions);
  }

  private <W> JoinOps<K, V, W> with(String name, JavaPairRDD<K, W> other, Partitioner partitioner) {
    return byKey(name).with(other.rdd().lineage(), toEngine(partitioner));
  }

  private <R> JavaPairRDD<K, R> grouped(
      List<JavaPairRDD<K, ?>> others, Partitioner partitioner, Function<Sides, R> shape) {
    List<Rdd<? extends Tuple2<K, ?>>> lineages = new ArrayList<>();
    for (JavaPairRDD<K, ?> other : others) {
      lineages.add(other.rdd().lineage());
    }
    return pairs(this, byKey("cogroup").cogroup(lineages, toEngine(partitioner), shape));
  }
}
