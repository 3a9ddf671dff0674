package dev.kindling.spark.util;

import java.io.Serializable;

/** The count, mean, variance and extremes of numbers, kept up in one pass by Welford's method. */
public class StatCounter implements Serializable {
  private static final long serialVersionUID = 1;

  /** Beyond this ratio of counts, a merged mean is more exact as a shift of the weightier one. */
  private static final int LOPSIDED = 10;

  private long count;
  private double mean;
  private double squaredDeviations;
  private double max = Double.NEGATIVE_INFINITY;
  private double min = Double.POSITIVE_INFINITY;

  /** Takes in a number. */
  public StatCounter merge(double value) {
    double shift = value - mean;
    count++;
    mean += shift / count;
    squaredDeviations += shift * (value - mean);
    max = Math.max(max, value);
    min = Math.min(min, value);
    return this;
  }

  /** Takes in all of the other's numbers. */
  public StatCounter merge(StatCounter other) {
    if (count == 0) {
      mean = other.mean;
      squaredDeviations = other.squaredDeviations;
    } else if (other.count > 0) {
      double shift = other.mean - mean;
      squaredDeviations +=
          other.squaredDeviations + shift * shift * count * other.count / (count + other.count);
      mean = meanWith(other, shift);
    }
    count += other.count;
    max = Math.max(max, other.max);
    min = Math.min(min, other.min);
    return this;
  }

  public StatCounter copy() {
    return new StatCounter().merge(this);
  }

  public long count() {
    return count;
  }

  public double mean() {
    return mean;
  }

  public double sum() {
    return count * mean;
  }

  public double max() {
    return max;
  }

  public double min() {
    return min;
  }

  /** The same as {@link #popVariance}. */
  public double variance() {
    return popVariance();
  }

  /** The variance, if the numbers are all that there are. */
  public double popVariance() {
    return count == 0 ? Double.NaN : squaredDeviations / count;
  }

  /** The variance, if the numbers are a sample of more. */
  public double sampleVariance() {
    return count <= 1 ? Double.NaN : squaredDeviations / (count - 1);
  }

  /** The same as {@link #popStdev}. */
  public double stdev() {
    return popStdev();
  }

  public double popStdev() {
    return Math.sqrt(popVariance());
  }

  public double sampleStdev() {
    return Math.sqrt(sampleVariance());
  }

  @Override
  public String toString() {
    return "(count: %d, mean: %f, stdev: %f, max: %f, min: %f)"
        .formatted(count, mean, stdev(), max, min);
  }

  private double meanWith(StatCounter other, double shift) {
    long total = count + other.count;
    if (other.count * LOPSIDED < count) {
      return mean + shift * other.count / total;
    }
    return count * LOPSIDED < other.count
        ? other.mean - shift * count / total
        : (mean * count + other.mean * other.count) / total;
  }
}
