package dev.kindling.engine.hash;

/** The steps of the 32-bit MurmurHash3. */
public final class Murmur3 {
  private Murmur3() {}

  /** Takes one more word into the hash. */
  public static int mix(int hash, int word) {
    int scrambled = Integer.rotateLeft(word * 0xcc9e2d51, 15) * 0x1b873593;
    return Integer.rotateLeft(hash ^ scrambled, 13) * 5 + 0xe6546b64;
  }

  /** Ends a hash of input with this length. */
  public static int finish(int hash, int length) {
    int bits = hash ^ length;
    bits = (bits ^ (bits >>> 16)) * 0x85ebca6b;
    bits = (bits ^ (bits >>> 13)) * 0xc2b2ae35;
    return bits ^ (bits >>> 16);
  }
}
