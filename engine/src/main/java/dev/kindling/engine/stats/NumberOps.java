package dev.kindling.engine.stats;

import dev.kindling.engine.ops.Actions;
import dev.kindling.spark.util.StatCounter;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/** The actions on an RDD of numbers. */
public record NumberOps(Actions<Double> actions) {
  /** The statistics of all numbers, or none if there is no partition. */
  public List<StatCounter> stats() {
    return actions.reducePartitions(NumberOps::statsOf, StatCounter::merge);
  }

  /**
   * The edges of so many equal buckets from the least number to the greatest. It is one bucket if
   * those are equal, and none if either is not finite.
   */
  public double[] evenEdges(int buckets) {
    if (buckets < 1) {
      throw new IllegalArgumentException("A histogram needs at least one bucket, not " + buckets);
    }
    StatCounter all = stats().stream().findFirst().orElseGet(StatCounter::new);
    if (!Double.isFinite(all.min()) || !Double.isFinite(all.max())) {
      return new double[0];
    }
    int steps = all.min() == all.max() ? 1 : buckets;
    double[] edges = new double[steps + 1];
    Arrays.setAll(edges, step -> all.min() + step * (all.max() - all.min()) / steps);
    edges[steps] = all.max();
    return edges;
  }

  /** How many numbers fall into each bucket. */
  public long[] histogram(Buckets buckets) {
    if (actions.rdd().partitionCount() == 0) {
      return buckets.count(Collections.emptyIterator());
    }
    return actions.reducePartitions(buckets::count, NumberOps::addTo).getFirst();
  }

  static StatCounter statsOf(Iterator<Double> numbers) {
    var stats = new StatCounter();
    numbers.forEachRemaining(stats::merge);
    return stats;
  }

  private static long[] addTo(long[] sums, long[] more) {
    Arrays.setAll(sums, bucket -> sums[bucket] + more[bucket]);
    return sums;
  }
}
