package dev.kindling.engine.sql.function;

import org.jspecify.annotations.Nullable;

/**
 * The count, the mean, and the sums of the second to fourth powers of the deviations from it. The
 * order of operations is Spark's, so that results agree to the last digit.
 */
final class Moments implements Summary<Moments> {
  private static final long serialVersionUID = 1;

  private double count;
  private double mean;
  private double m2;
  private double m3;
  private double m4;

  @Override
  public void add(Args args) {
    if (!args.isNull(0)) {
      add(args.real(0));
    }
  }

  void add(double x) {
    count++;
    double delta = x - mean;
    double step = delta / count;
    double deltaSquared = delta * delta;
    double stepSquared = step * step;
    mean += step;
    m2 += delta * (delta - step);
    m3 = m3 - 3 * step * m2 + delta * (deltaSquared - stepSquared);
    m4 =
        m4
            - 4 * step * m3
            - 6 * stepSquared * m2
            + delta * (delta * deltaSquared - step * stepSquared);
  }

  @Override
  public void merge(Moments other) {
    double n1 = count;
    double n2 = other.count;
    count += n2;
    double delta = other.mean - mean;
    double step = count == 0 ? 0 : delta / count;
    mean += step * n2;
    m4 =
        m4
            + other.m4
            + step * step * step * delta * n1 * n2 * (n1 * n1 - n1 * n2 + n2 * n2)
            + 6 * step * step * (n1 * n1 * other.m2 + n2 * n2 * m2)
            + 4 * step * (n1 * other.m3 - n2 * m3);
    m3 =
        m3
            + other.m3
            + step * step * delta * n1 * n2 * (n1 - n2)
            + 3 * step * (n1 * other.m2 - n2 * m2);
    m2 = m2 + other.m2 + delta * step * n1 * n2;
  }

  @Nullable Double squares() {
    return count == 0 ? null : m2;
  }

  /** Of a population, for a correction of 0, or of a sample, for 1. */
  @Nullable Double variance(int correction) {
    return count <= correction ? null : m2 / (count - correction);
  }

  @Nullable Double deviation(int correction) {
    Double variance = variance(correction);
    return variance == null ? null : Math.sqrt(variance);
  }

  @Nullable Double skewness() {
    return m2 == 0 ? null : Math.sqrt(count) * m3 / Math.sqrt(m2 * m2 * m2);
  }

  @Nullable Double kurtosis() {
    return m2 == 0 ? null : count * m4 / (m2 * m2) - 3;
  }
}
