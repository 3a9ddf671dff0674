package dev.kindling.engine.hash;

import java.util.Random;

/** Gives the same numbers for a seed as Spark's generator. Not thread-safe. */
public final class XorShiftRandom extends Random {
  private static final long serialVersionUID = 1;
  private static final int SCALA_ARRAY_SEED = 0x3c074a61;

  private long state;

  public XorShiftRandom(long seed) {
    super(seed);
    int low = hashBytes(seed, SCALA_ARRAY_SEED);
    state = ((long) hashBytes(seed, low) << 32) | Integer.toUnsignedLong(low);
  }

  @Override
  protected int next(int bits) {
    state ^= state << 21;
    state ^= state >>> 35;
    state ^= state << 4;
    return (int) (state & ((1L << bits) - 1));
  }

  /** Hashes the value's big-endian bytes, which Murmur3 reads as little-endian words. */
  private static int hashBytes(long value, int seed) {
    int hash = Murmur3.mix(seed, Integer.reverseBytes((int) (value >>> 32)));
    return Murmur3.finish(Murmur3.mix(hash, Integer.reverseBytes((int) value)), Long.BYTES);
  }
}
