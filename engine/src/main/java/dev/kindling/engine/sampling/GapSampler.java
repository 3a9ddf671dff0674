package dev.kindling.engine.sampling;

import java.util.Random;

/** Draws how many records to pass over before each pick. */
final class GapSampler implements Sampler {
  /** Keeps the logarithm of a draw finite. */
  private static final double LEAST_DRAW = 5e-11;

  private final Random random;
  private final double logOfMiss;
  private final Sampler picked;
  private long gap;

  /**
   * Starts in the first gap.
   *
   * @param logOfMiss the logarithm of the probability that a record is not picked
   * @param picked says how often a record is picked, given that it is
   */
  GapSampler(Random random, double logOfMiss, Sampler picked) {
    this.random = random;
    this.logOfMiss = logOfMiss;
    this.picked = picked;
    gap = drawGap(random, logOfMiss);
  }

  /** How many misses come before the next hit. */
  static long drawGap(Random random, double logOfMiss) {
    return (long) (Math.log(Math.max(random.nextDouble(), LEAST_DRAW)) / logOfMiss);
  }

  @Override
  public int nextCount() {
    if (gap > 0) {
      gap--;
      return 0;
    }
    int count = picked.nextCount();
    gap = drawGap(random, logOfMiss);
    return count;
  }
}
