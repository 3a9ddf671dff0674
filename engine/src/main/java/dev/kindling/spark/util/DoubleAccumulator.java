package dev.kindling.spark.util;

/** Sums and counts the numbers that tasks add. */
public class DoubleAccumulator extends AccumulatorV2<Double, Double> {
  private static final long serialVersionUID = 1;

  private double sum;
  private long count;

  public void add(double value) {
    sum += value;
    count++;
  }

  @Override
  public void add(Double value) {
    add(value.doubleValue());
  }

  public double sum() {
    return sum;
  }

  public long count() {
    return count;
  }

  public double avg() {
    return sum / count;
  }

  public void setValue(double value) {
    sum = value;
  }

  @Override
  public Double value() {
    return sum;
  }

  @Override
  public boolean isZero() {
    return sum == 0 && count == 0;
  }

  @Override
  public void reset() {
    sum = 0;
    count = 0;
  }

  @Override
  public DoubleAccumulator copy() {
    var copy = new DoubleAccumulator();
    copy.merge(this);
    return copy;
  }

  @Override
  public void merge(AccumulatorV2<Double, Double> other) {
    DoubleAccumulator that = sameKind(other, DoubleAccumulator.class);
    sum += that.sum;
    count += that.count;
  }
}
