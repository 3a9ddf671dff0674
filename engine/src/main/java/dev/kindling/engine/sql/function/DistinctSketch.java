package dev.kindling.engine.sql.function;

import com.clearspring.analytics.stream.cardinality.CardinalityMergeException;
import com.clearspring.analytics.stream.cardinality.HyperLogLogPlus;
import dev.kindling.engine.sql.function.value.ValueHash;
import dev.kindling.engine.sql.function.value.XxHash64;

/** Estimates the number of distinct values, with HyperLogLog++. */
final class DistinctSketch implements Summary<DistinctSketch> {
  private static final long serialVersionUID = 1;
  private static final ValueHash HASH = new XxHash64();

  private final HyperLogLogPlus sketch;

  /** With two to the power of so many registers. */
  DistinctSketch(int bits) {
    sketch = new HyperLogLogPlus(bits);
  }

  @Override
  public void add(Args args) {
    if (!args.isNull(0)) {
      sketch.offerHashed(HASH.of(args.get(0), args.type(0), ValueHash.SEED));
    }
  }

  @Override
  public void merge(DistinctSketch other) {
    try {
      sketch.addAll(other.sketch);
    } catch (CardinalityMergeException e) {
      throw new IllegalStateException("Sketches of one aggregate differ in size", e);
    }
  }

  @Override
  public long bytes() {
    return 100L + sketch.sizeof();
  }

  long estimate() {
    return sketch.cardinality();
  }
}
