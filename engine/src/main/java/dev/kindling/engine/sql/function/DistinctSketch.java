package dev.kindling.engine.sql.function;

import com.clearspring.analytics.stream.cardinality.HyperLogLogPlus;
import dev.kindling.engine.sql.function.value.ValueHash;
import dev.kindling.engine.sql.function.value.XxHash64;

/** Estimates the number of distinct values, with HyperLogLog++. */
final class DistinctSketch implements Summary<DistinctSketch> {
  private static final long serialVersionUID = 1;
  private static final ValueHash HASH = new XxHash64();

  /** Up to so many values for each register, Spark estimates by counting the empty ones. */
  private static final double LINEAR_LIMIT = 2.5;

  private final int bits;

  /**
   * For the hashes that start with each index, the latest place at which the rest had its first 1.
   */
  private final byte[] registers;

  /** With two to the power of so many registers. */
  DistinctSketch(int bits) {
    this.bits = bits;
    registers = new byte[1 << bits];
  }

  @Override
  public void add(Args args) {
    if (!args.isNull(0)) {
      long hash = HASH.of(args.get(0), args.type(0), ValueHash.SEED);
      raise(
          (int) (hash >>> -bits),
          Long.numberOfLeadingZeros((hash << bits) | (1L << (bits - 1))) + 1);
    }
  }

  @Override
  public void merge(DistinctSketch other) {
    for (int index = 0; index < registers.length; index++) {
      raise(index, other.registers[index]);
    }
  }

  @Override
  public long bytes() {
    return 40L + registers.length;
  }

  long estimate() {
    double size = registers.length;
    double inverses = 0;
    int empty = 0;
    // The library knows the bias of the raw estimate, and is given one hash for each register.
    var corrected = new HyperLogLogPlus(bits);
    for (int index = 0; index < registers.length; index++) {
      inverses += Math.scalb(1.0, -registers[index]);
      if (registers[index] == 0) {
        empty++;
      } else {
        corrected.offerHashed(
            ((long) index << -bits) | (Long.MIN_VALUE >>> (bits + registers[index] - 1)));
      }
    }
    double raw = 0.7213 / (1 + 1.079 / size) * size * size / inverses;
    return empty > 0 && raw <= LINEAR_LIMIT * size
        ? Math.round(size * Math.log(size / empty))
        : corrected.cardinality();
  }

  private void raise(int index, int place) {
    registers[index] = (byte) Math.max(registers[index], place);
  }
}
