package dev.kindling.engine.sql.function.value;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The 32-bit MurmurHash3, in Spark's variant that mixes each trailing byte on its own. */
public final class Murmur3 implements ValueHash {
  @Override
  public long ofInt(int value, long seed) {
    return finish(mix((int) seed, value), Integer.BYTES);
  }

  @Override
  public long ofLong(long value, long seed) {
    return finish(mix(mix((int) seed, (int) value), (int) (value >>> Integer.SIZE)), Long.BYTES);
  }

  @Override
  public long ofBytes(byte[] bytes, long seed) {
    ByteBuffer input = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int hash = (int) seed;
    while (input.hasRemaining()) {
      hash = mix(hash, input.remaining() >= Integer.BYTES ? input.getInt() : input.get());
    }
    return finish(hash, bytes.length);
  }

  private static int mix(int hash, int word) {
    int scrambled = Integer.rotateLeft(word * 0xcc9e2d51, 15) * 0x1b873593;
    return Integer.rotateLeft(hash ^ scrambled, 13) * 5 + 0xe6546b64;
  }

  private static int finish(int mixed, int length) {
    int hash = mixed ^ length;
    hash = (hash ^ (hash >>> 16)) * 0x85ebca6b;
    hash = (hash ^ (hash >>> 13)) * 0xc2b2ae35;
    return hash ^ (hash >>> 16);
  }
}
