package dev.kindling.engine.sampling;

import dev.kindling.engine.hash.XorShiftRandom;
import java.util.Random;
import org.apache.commons.math3.distribution.PoissonDistribution;

/** Says how often each record in turn is picked. For a seed, the picks are Spark's. */
@FunctionalInterface
public interface Sampler {
  /** Up to this fraction it is cheaper to draw the gaps between picks than to draw each record. */
  double SPARSE = 0.4;

  int nextCount();

  /** Picks each record at most once, with this probability. */
  static Sampler withoutReplacement(double fraction, long seed) {
    var random = new XorShiftRandom(seed);
    if (fraction <= 0) {
      return () -> 0;
    }
    return fraction <= SPARSE
        ? new GapSampler(random, Math.log1p(-fraction), () -> 1)
        : () -> random.nextDouble() <= fraction ? 1 : 0;
  }

  /** Picks each record this often on average. */
  static Sampler withReplacement(double mean, long seed) {
    if (mean <= 0 || mean > SPARSE) {
      return poisson(mean, seed);
    }
    var random = new XorShiftRandom(seed);
    return new GapSampler(random, -mean, () -> poissonAboveZero(mean, random));
  }

  /** The same, with a draw for every record. */
  static Sampler poisson(double mean, long seed) {
    if (mean <= 0) {
      return () -> 0;
    }
    var distribution = new PoissonDistribution(mean);
    distribution.reseedRandomGenerator(seed);
    return distribution::sample;
  }

  /** Picks the records whose draw is in this range, so that other ranges pick other records. */
  static Sampler between(double from, double below, long seed) {
    var random = new XorShiftRandom(seed);
    return () -> {
      double draw = random.nextDouble();
      return from <= draw && draw < below ? 1 : 0;
    };
  }

  /** Knuth's product of draws, with the first one known not to end it. */
  private static int poissonAboveZero(double mean, Random random) {
    double floor = Math.exp(-mean);
    int count = 0;
    for (double product = floor + (1 - floor) * random.nextDouble();
        product > floor;
        product *= random.nextDouble()) {
      count++;
    }
    return count;
  }
}
