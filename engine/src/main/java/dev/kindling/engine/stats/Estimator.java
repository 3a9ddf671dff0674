package dev.kindling.engine.stats;

import dev.kindling.spark.partial.BoundedDouble;
import dev.kindling.spark.util.StatCounter;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.PoissonDistribution;
import org.apache.commons.math3.distribution.RealDistribution;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * Infers figures of a whole RDD from some of its partitions, which are taken for a random sample.
 *
 * @param seen the share of the partitions that are known, from 0 to 1
 */
record Estimator(double seen, double confidence) {
  /** Above this many numbers, Student's distribution is as good as normal. */
  private static final int MANY = 100;

  private static final BoundedDouble UNKNOWN =
      new BoundedDouble(0, 0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** The records that are yet to be counted follow Poisson's law. */
  BoundedDouble count(long counted) {
    if (seen == 1) {
      return exactly((double) counted);
    }
    if (counted == 0) {
      return new BoundedDouble(0, 0, 0, Double.POSITIVE_INFINITY);
    }
    var rest = new PoissonDistribution(counted * (1 - seen) / seen);
    return new BoundedDouble(
        counted + rest.getNumericalMean(),
        confidence,
        (double) counted + rest.inverseCumulativeProbability((1 - confidence) / 2),
        (double) counted + rest.inverseCumulativeProbability((1 + confidence) / 2));
  }

  BoundedDouble mean(StatCounter numbers) {
    return seen == 1
        ? exactly(numbers.mean())
        : around(numbers.mean(), varianceOfMean(numbers), numbers);
  }

  /** The rest is a product of two estimates: of how many numbers there are, and of their mean. */
  BoundedDouble sum(StatCounter numbers) {
    if (seen == 1) {
      return exactly(numbers.sum());
    }
    double mean = numbers.mean();
    double ofMean = varianceOfMean(numbers);
    double rest = numbers.count() * (1 - seen) / seen;
    double ofRest = rest / seen;
    return around(
        numbers.sum() + mean * rest,
        mean * mean * ofRest + rest * rest * ofMean + ofMean * ofRest,
        numbers);
  }

  private BoundedDouble around(double estimate, double variance, StatCounter numbers) {
    if (numbers.count() == 0) {
      return UNKNOWN;
    }
    if (Double.isNaN(variance)) {
      return new BoundedDouble(estimate, confidence, UNKNOWN.low(), UNKNOWN.high());
    }
    RealDistribution errors =
        numbers.count() > MANY
            ? new NormalDistribution()
            : new TDistribution(numbers.count() - 1.0);
    double margin = errors.inverseCumulativeProbability((1 + confidence) / 2) * Math.sqrt(variance);
    return new BoundedDouble(estimate, confidence, estimate - margin, estimate + margin);
  }

  private static double varianceOfMean(StatCounter numbers) {
    return numbers.sampleVariance() / numbers.count();
  }

  private static BoundedDouble exactly(double value) {
    return new BoundedDouble(value, 1, value, value);
  }
}
