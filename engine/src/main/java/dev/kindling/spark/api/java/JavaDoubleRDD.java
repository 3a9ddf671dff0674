package dev.kindling.spark.api.java;

import static dev.kindling.spark.api.java.Bridge.only;

import dev.kindling.engine.data.NaturalOrder;
import dev.kindling.engine.stats.Approximations;
import dev.kindling.engine.stats.Buckets;
import dev.kindling.engine.stats.NumberOps;
import dev.kindling.spark.Partitioner;
import dev.kindling.spark.SparkUnsupportedOperationException;
import dev.kindling.spark.api.java.function.Function;
import dev.kindling.spark.partial.BoundedDouble;
import dev.kindling.spark.partial.PartialResult;
import dev.kindling.spark.rdd.RDD;
import dev.kindling.spark.scala.Tuple2;
import dev.kindling.spark.storage.StorageLevel;
import dev.kindling.spark.util.StatCounter;
import java.util.Arrays;

/** An RDD of numbers, which also has statistics. */
public class JavaDoubleRDD extends AbstractJavaRDDLike<Double, JavaDoubleRDD> {
  private static final long serialVersionUID = 1;

  /** Wraps an RDD whose records are all {@link Double}s. */
  @SuppressWarnings("unchecked")
  public JavaDoubleRDD(RDD<?> rdd) {
    super((RDD<Double>) rdd);
  }

  /** Wraps an RDD whose records are all {@link Double}s. */
  public static JavaDoubleRDD fromRDD(RDD<?> rdd) {
    return new JavaDoubleRDD(rdd);
  }

  public static RDD<Object> toRDD(JavaDoubleRDD rdd) {
    return rdd.srdd();
  }

  /** The same as {@link #rdd}, typed as Java sees Scala's numbers. */
  @SuppressWarnings("unchecked")
  public RDD<Object> srdd() {
    return (RDD<Object>) (RDD<?>) rdd();
  }

  @Override
  public JavaDoubleRDD wrapRDD(RDD<Double> rdd) {
    return new JavaDoubleRDD(rdd);
  }

  /** Gives it a name for {@link #toDebugString}. */
  public JavaDoubleRDD setName(String name) {
    return like(asPlain().setName(name));
  }

  /** Keeps each partition in memory once an action has computed it. */
  public JavaDoubleRDD cache() {
    return like(asPlain().cache());
  }

  /** Keeps each partition in this way once an action has computed it. */
  public JavaDoubleRDD persist(StorageLevel level) {
    return like(asPlain().persist(level));
  }

  /** Drops the cached partitions. */
  public JavaDoubleRDD unpersist() {
    return like(asPlain().unpersist());
  }

  /** Drops the cached partitions, always at once. */
  public JavaDoubleRDD unpersist(boolean blocking) {
    return like(asPlain().unpersist(blocking));
  }

  /** Narrow: the numbers that pass the test. */
  public JavaDoubleRDD filter(Function<Double, Boolean> test) {
    return like(asPlain().filter(test));
  }

  /** Narrow: a random sample, with a random seed. */
  public JavaDoubleRDD sample(boolean withReplacement, Double fraction) {
    return like(asPlain().sample(withReplacement, fraction));
  }

  /** Narrow: picks each number so often on average. */
  public JavaDoubleRDD sample(boolean withReplacement, Double fraction, long seed) {
    return like(asPlain().sample(withReplacement, fraction, seed));
  }

  /** Narrow: the numbers of both, duplicates too. */
  public JavaDoubleRDD union(JavaDoubleRDD other) {
    return like(asPlain().union(other.asPlain()));
  }

  /** Narrow: merges partitions down to so many. It never adds any. */
  public JavaDoubleRDD coalesce(int partitions) {
    return like(asPlain().coalesce(partitions));
  }

  /** Narrow, or with {@code shuffle} wide and the same as {@link #repartition}. */
  public JavaDoubleRDD coalesce(int partitions, boolean shuffle) {
    return like(asPlain().coalesce(partitions, shuffle));
  }

  /** Wide: deals the numbers out evenly over so many partitions. */
  public JavaDoubleRDD repartition(int partitions) {
    return like(asPlain().repartition(partitions));
  }

  /** Wide: each number once. */
  public JavaDoubleRDD distinct() {
    return like(asPlain().distinct());
  }

  /** Wide: each number once, in so many partitions. */
  public JavaDoubleRDD distinct(int partitions) {
    return like(asPlain().distinct(partitions));
  }

  /** Wide: each number that both have, once. */
  public JavaDoubleRDD intersection(JavaDoubleRDD other) {
    return like(asPlain().intersection(other.asPlain()));
  }

  /** Wide: the numbers that the other lacks. */
  public JavaDoubleRDD subtract(JavaDoubleRDD other) {
    return like(asPlain().subtract(other.asPlain()));
  }

  /** Wide: the numbers that the other lacks, in so many partitions. */
  public JavaDoubleRDD subtract(JavaDoubleRDD other, int partitions) {
    return like(asPlain().subtract(other.asPlain(), partitions));
  }

  /** Wide: the numbers that the other lacks, placed by the partitioner. */
  public JavaDoubleRDD subtract(JavaDoubleRDD other, Partitioner partitioner) {
    return like(asPlain().subtract(other.asPlain(), partitioner));
  }

  @Override
  @SuppressWarnings(
      "RedundantOverride") // Code compiled against Spark calls it with this result type.
  public Double first() {
    return super.first();
  }

  /** Action: the sum. */
  public Double sum() {
    return rdd().action("sum").aggregate(0.0, Double::sum, Double::sum);
  }

  /** Action: the least number. An empty RDD throws. */
  public Double min() {
    return min(NaturalOrder.get());
  }

  /** Action: the greatest number. An empty RDD throws. */
  public Double max() {
    return max(NaturalOrder.get());
  }

  /** Action: the count, mean, variance and extremes, all in one job. */
  public StatCounter stats() {
    return stats("stats");
  }

  /** Action: the mean. */
  public Double mean() {
    return stats("mean").mean();
  }

  /** Action: the same as {@link #popVariance}. */
  public Double variance() {
    return stats("variance").variance();
  }

  /** Action: the variance, if the numbers are all that there are. */
  public Double popVariance() {
    return stats("popVariance").popVariance();
  }

  /** Action: the variance, if the numbers are a sample of more. */
  public Double sampleVariance() {
    return stats("sampleVariance").sampleVariance();
  }

  /** Action: the same as {@link #popStdev}. */
  public Double stdev() {
    return stats("stdev").stdev();
  }

  /** Action: the root of {@link #popVariance}. */
  public Double popStdev() {
    return stats("popStdev").popStdev();
  }

  /** Action: the root of {@link #sampleVariance}. */
  public Double sampleStdev() {
    return stats("sampleStdev").sampleStdev();
  }

  /** Action: the mean as far as it is known after so many milliseconds, at 95% confidence. */
  public PartialResult<BoundedDouble> meanApprox(long timeout) {
    return meanApprox(timeout, Approximations.DEFAULT_CONFIDENCE);
  }

  /** Action: the mean as far as it is known after so many milliseconds. */
  public PartialResult<BoundedDouble> meanApprox(long timeout, Double confidence) {
    return new Approximations(timeout, confidence).mean(rdd().action("meanApprox"));
  }

  /** Action: the sum as far as it is known after so many milliseconds, at 95% confidence. */
  public PartialResult<BoundedDouble> sumApprox(long timeout) {
    return sumApprox(timeout, Approximations.DEFAULT_CONFIDENCE);
  }

  /** Action: the sum as far as it is known after so many milliseconds. */
  public PartialResult<BoundedDouble> sumApprox(long timeout, Double confidence) {
    return new Approximations(timeout, confidence).sum(rdd().action("sumApprox"));
  }

  /** Action, in two jobs: the edges of so many equal buckets, and how many numbers each has. */
  public Tuple2<double[], long[]> histogram(int buckets) {
    NumberOps numbers = numbers("histogram");
    double[] edges = numbers.evenEdges(buckets);
    if (edges.length == 0) {
      throw new SparkUnsupportedOperationException(
          "A histogram cannot choose its buckets for an RDD that is empty, or has NaN or an"
              + " infinity");
    }
    return new Tuple2<>(edges, numbers.histogram(new Buckets(edges, true)));
  }

  /** Action: how many numbers lie from each edge up to the next. The last edge counts too. */
  public long[] histogram(double[] edges) {
    return numbers("histogram").histogram(new Buckets(edges, false));
  }

  /** Action: the same, and quicker if the buckets are promised to be equally wide. */
  public long[] histogram(Double[] edges, boolean even) {
    double[] unboxed = Arrays.stream(edges).mapToDouble(Double::doubleValue).toArray();
    return numbers("histogram").histogram(new Buckets(unboxed, even));
  }

  private StatCounter stats(String name) {
    return only(numbers(name).stats());
  }

  private NumberOps numbers(String name) {
    return new NumberOps(rdd().action(name));
  }
}
