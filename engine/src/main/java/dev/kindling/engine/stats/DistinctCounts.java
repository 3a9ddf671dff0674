package dev.kindling.engine.stats;

import com.clearspring.analytics.stream.cardinality.CardinalityMergeException;
import com.clearspring.analytics.stream.cardinality.HyperLogLogPlus;
import dev.kindling.engine.keyed.Combiner;
import dev.kindling.engine.ops.Actions;
import dev.kindling.engine.ops.PairOps;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.spark.scala.Tuple2;
import java.io.Serializable;

/**
 * Estimates how many distinct values there are, in little memory. The sketch is the one that Spark
 * uses, so both engines give the same number.
 *
 * @param precision the sketch has 2 to this power registers
 */
public record DistinctCounts(int precision) implements Serializable {
  private static final double LEAST_ERROR = 0.000017;
  private static final int LEAST_PRECISION = 4;

  /** The error of a sketch with one register. It falls with the root of their number. */
  private static final double BASE_ERROR = 1.054;

  /** Counts with about this standard error, as a fraction of the count. */
  public static DistinctCounts within(double relativeError) {
    if (!(relativeError > LEAST_ERROR)) {
      throw new IllegalArgumentException(
          "The relative error must be greater than 0.000017, not " + relativeError);
    }
    double bits = Math.ceil(2 * Math.log(BASE_ERROR / relativeError) / Math.log(2));
    return new DistinctCounts((int) Math.max(LEAST_PRECISION, bits));
  }

  public <T> long count(Actions<T> records) {
    return records.aggregate(empty(), DistinctCounts::add, DistinctCounts::merge).cardinality();
  }

  public <K, V> Rdd<Tuple2<K, Long>> countByKey(PairOps<K, V> pairs, Partitioning partitioning) {
    var sketching =
        new Combiner<V, HyperLogLogPlus>(
            value -> add(empty(), value), DistinctCounts::add, DistinctCounts::merge);
    return new PairOps<>(pairs.call(), pairs.combine(sketching, partitioning))
        .mapValues(HyperLogLogPlus::cardinality);
  }

  private HyperLogLogPlus empty() {
    return new HyperLogLogPlus(precision, 0);
  }

  private static HyperLogLogPlus add(HyperLogLogPlus sketch, Object value) {
    sketch.offer(value);
    return sketch;
  }

  private static HyperLogLogPlus merge(HyperLogLogPlus sketch, HyperLogLogPlus other)
      throws CardinalityMergeException {
    sketch.addAll(other);
    return sketch;
  }
}
