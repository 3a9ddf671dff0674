package dev.kindling.spark.util;

/** Sums and counts the whole numbers that tasks add. */
public class LongAccumulator extends AccumulatorV2<Long, Long> {
  private static final long serialVersionUID = 1;

  private long sum;
  private long count;

  public void add(long value) {
    sum += value;
    count++;
  }

  @Override
  public void add(Long value) {
    add(value.longValue());
  }

  public long sum() {
    return sum;
  }

  public long count() {
    return count;
  }

  public double avg() {
    return (double) sum / count;
  }

  public void setValue(long value) {
    sum = value;
  }

  @Override
  public Long value() {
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
  public LongAccumulator copy() {
    var copy = new LongAccumulator();
    copy.merge(this);
    return copy;
  }

  @Override
  public void merge(AccumulatorV2<Long, Long> other) {
    LongAccumulator that = sameKind(other, LongAccumulator.class);
    sum += that.sum;
    count += that.count;
  }
}
