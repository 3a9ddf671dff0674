package dev.kindling.spark.api.java;

import static dev.kindling.spark.Partitioners.toEngine;
import static dev.kindling.spark.api.java.Bridge.ownPartitioner;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.spark.HashPartitioner;
import dev.kindling.spark.Partitioner;
import dev.kindling.spark.api.java.function.Function;
import dev.kindling.spark.rdd.RDD;
import dev.kindling.spark.storage.StorageLevel;
import java.util.List;

/** Records in partitions, which are computed only when an action asks for them. */
public class JavaRDD<T> extends AbstractJavaRDDLike<T, JavaRDD<T>> {
  private static final long serialVersionUID = 1;

  JavaRDD(RDD<T> rdd) {
    super(rdd);
  }

  /** What {@code toJavaRDD} does. Not part of Spark's API. */
  public static <T> JavaRDD<T> of(RDD<T> rdd) {
    return new JavaRDD<>(rdd);
  }

  public static <T> RDD<T> toRDD(JavaRDD<T> rdd) {
    return rdd.rdd();
  }

  @Override
  public JavaRDD<T> wrapRDD(RDD<T> rdd) {
    return new JavaRDD<>(rdd);
  }

  /** Gives it a name for {@link #toDebugString}. */
  public JavaRDD<T> setName(String name) {
    rdd().setName(name);
    return this;
  }

  /** Keeps each partition in memory once an action has computed it. */
  public JavaRDD<T> cache() {
    return persist(StorageLevel.MEMORY_ONLY());
  }

  /** Keeps each partition in this way once an action has computed it. */
  public JavaRDD<T> persist(StorageLevel level) {
    return wrapRDD(rdd().persist(level));
  }

  /** Drops the cached partitions. */
  public JavaRDD<T> unpersist() {
    return unpersist(false);
  }

  /** Drops the cached partitions, always at once. */
  public JavaRDD<T> unpersist(boolean blocking) {
    return wrapRDD(rdd().unpersist(blocking));
  }

  /** Narrow: the records that pass the test. */
  public JavaRDD<T> filter(Function<T, Boolean> test) {
    return derived(rdd().narrow("filter").filter(test));
  }

  /** Narrow: a random sample, with a random seed. */
  public JavaRDD<T> sample(boolean withReplacement, double fraction) {
    return sample(withReplacement, fraction, Bridge.anySeed());
  }

  /** Narrow: picks each record so often on average, and without replacement at most once. */
  public JavaRDD<T> sample(boolean withReplacement, double fraction, long seed) {
    return derived(Bridge.sampling(this, "sample").sample(withReplacement, fraction, seed));
  }

  /** Narrow: a random split, with a random seed. */
  public JavaRDD<T>[] randomSplit(double[] weights) {
    return randomSplit(weights, Bridge.anySeed());
  }

  /** Narrow: deals each record to one of several RDDs, with chances in the ratio of the weights. */
  @SuppressWarnings("unchecked")
  public JavaRDD<T>[] randomSplit(double[] weights, long seed) {
    List<Rdd<T>> splits = Bridge.sampling(this, "randomSplit").split(weights, seed);
    return (JavaRDD<T>[]) splits.stream().map(this::derived).toArray(JavaRDD<?>[]::new);
  }

  /** Narrow: the records of both, duplicates too. */
  public JavaRDD<T> union(JavaRDD<T> other) {
    return derived(rdd().narrow("union").union(other.rdd().lineage()));
  }

  /** Narrow: merges partitions down to so many. It never adds any. */
  public JavaRDD<T> coalesce(int partitions) {
    return coalesce(partitions, false);
  }

  /** Narrow, or with {@code shuffle} wide and the same as {@link #repartition}. */
  public JavaRDD<T> coalesce(int partitions, boolean shuffle) {
    return derived(
        shuffle
            ? rdd().wide("coalesce").repartition(partitions)
            : rdd().narrow("coalesce").coalesce(partitions));
  }

  /** Wide: deals the records out evenly over so many partitions. */
  public JavaRDD<T> repartition(int partitions) {
    return derived(rdd().wide("repartition").repartition(partitions));
  }

  /** Wide: each record once. */
  public JavaRDD<T> distinct() {
    return distinct(getNumPartitions());
  }

  /** Wide: each record once, in so many partitions. */
  public JavaRDD<T> distinct(int partitions) {
    return derived(rdd().wide("distinct").distinct(partitions));
  }

  /** Wide: each record that both have, once. */
  public JavaRDD<T> intersection(JavaRDD<T> other) {
    return derived(
        rdd()
            .wide("intersection")
            .intersection(other.rdd().lineage(), Bridge.freshHash(this, other)));
  }

  /** Wide: the records that the other lacks. */
  public JavaRDD<T> subtract(JavaRDD<T> other) {
    return subtract(other, ownPartitioner(this));
  }

  /** Wide: the records that the other lacks, in so many partitions. */
  public JavaRDD<T> subtract(JavaRDD<T> other, int partitions) {
    return subtract(other, new HashPartitioner(partitions));
  }

  /** Wide: the records that the other lacks, placed by the partitioner. */
  public JavaRDD<T> subtract(JavaRDD<T> other, Partitioner partitioner) {
    return derived(rdd().wide("subtract").subtract(other.rdd().lineage(), toEngine(partitioner)));
  }

  /** Wide, and runs a job to sample the keys: the records in the order of their keys. */
  public <K> JavaRDD<T> sortBy(Function<T, K> key, boolean ascending, int partitions) {
    return derived(rdd().wide("sortBy").sortBy(key, ascending, partitions));
  }
}
