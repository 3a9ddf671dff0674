package dev.kindling.spark.partial;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An estimate, and the range in which the true value lies with some confidence. */
public class BoundedDouble {
  private final double mean;
  private final double confidence;
  private final double low;
  private final double high;

  public BoundedDouble(double mean, double confidence, double low, double high) {
    this.mean = mean;
    this.confidence = confidence;
    this.low = low;
    this.high = high;
  }

  public double mean() {
    return mean;
  }

  public double confidence() {
    return confidence;
  }

  public double low() {
    return low;
  }

  public double high() {
    return high;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BoundedDouble that && Arrays.equals(figures(), that.figures());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(figures());
  }

  @Override
  public String toString() {
    return "[%.3f, %.3f]".formatted(low, high);
  }

  private double[] figures() {
    return new double[] {mean, confidence, low, high};
  }
}
