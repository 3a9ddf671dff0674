package dev.kindling.engine.data;

import java.util.Arrays;
import java.util.Objects;

/**
 * Numbers keys 0, 1, 2 in the order in which they first come, so that their state can live in plain
 * arrays. It is an open-addressing table with no entry objects.
 *
 * <p>Comparing a key with a stored one is what costs, as each pointer on the way to it is a cache
 * miss. So every key is stood for by two longs. An integer or a short Latin-1 string fits in them
 * whole, and the stored object is never touched; any other key leaves its hash code there.
 */
public final class KeyIndex<K> {
  private static final int FIRST_CAPACITY = 16;
  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;
  private static final int MAX_PACKED_CHARS = 15;

  // The top byte of the high long: one of these, or a packed string's length.
  private static final int TAG_SHIFT = 56;
  private static final long INTEGER = 0x10L << TAG_SHIFT;
  private static final long LONG = 0x11L << TAG_SHIFT;
  private static final long HASHED = 0x12L << TAG_SHIFT;

  /** A key's number plus one, or 0 where free. At most half are taken. */
  private int[] slots = new int[FIRST_CAPACITY * 2];

  /**
   * The low and the high long of each key, by number. Frequent keys come early, and so lie close.
   */
  private long[] prints = new long[FIRST_CAPACITY * 2];

  private Object[] keys = new Object[FIRST_CAPACITY];
  private int size;

  public int size() {
    return size;
  }

  @SuppressWarnings("unchecked")
  public K key(int number) {
    return (K) keys[number];
  }

  /** The key's number. A new key gets the next one, which is the size before the call. */
  public int numberOf(K key) {
    if (key instanceof String text && !text.isEmpty() && text.length() <= MAX_PACKED_CHARS) {
      return findShort(key, text);
    }
    if (key instanceof Long number) {
      return find(key, number, LONG);
    }
    // An Integer's hash code is its value.
    return find(key, Objects.hashCode(key), key instanceof Integer ? INTEGER : HASHED);
  }

  /** Swaps a key for a copy of it. */
  void replace(int number, K copy) {
    keys[number] = copy;
  }

  private int findShort(K key, String text) {
    int last = text.length() - 1;
    int allChars = 0;
    long low = 0;
    // The last char is repeated to fill the long: a loop of fixed length is never mispredicted.
    for (int i = 0; i < Long.BYTES; i++) {
      char next = text.charAt(Math.min(i, last));
      allChars |= next;
      low = low << Byte.SIZE | next;
    }
    long high = 0;
    for (int i = Long.BYTES; i <= last; i++) {
      allChars |= text.charAt(i);
      high = high << Byte.SIZE | text.charAt(i);
    }
    return allChars <= 0xff
        ? find(key, low, high | (long) text.length() << TAG_SHIFT)
        : find(key, text.hashCode(), HASHED);
  }

  private int find(K key, long low, long high) {
    int position = home(low, high);
    for (; slots[position] != 0; position = after(position)) {
      int number = slots[position] - 1;
      if (prints[2 * number] == low
          && prints[2 * number + 1] == high
          && (high != HASHED || Objects.equals(key, keys[number]))) {
        return number;
      }
    }
    return add(key, low, high, position);
  }

  private int add(K key, long low, long high, int position) {
    int number = size++;
    slots[position] = number + 1;
    prints[2 * number] = low;
    prints[2 * number + 1] = high;
    keys[number] = key;
    if (size == keys.length) {
      grow();
    }
    return number;
  }

  private int home(long low, long high) {
    long mixed = (low + high * GOLDEN_RATIO) * GOLDEN_RATIO;
    mixed = (mixed ^ mixed >>> Integer.SIZE) * GOLDEN_RATIO;
    return (int) (mixed >>> Integer.SIZE) & (slots.length - 1);
  }

  private int after(int position) {
    return (position + 1) & (slots.length - 1);
  }

  private void grow() {
    keys = Arrays.copyOf(keys, keys.length * 2);
    prints = Arrays.copyOf(prints, prints.length * 2);
    slots = new int[slots.length * 2];
    for (int number = 0; number < size; number++) {
      int position = home(prints[2 * number], prints[2 * number + 1]);
      while (slots[position] != 0) {
        position = after(position);
      }
      slots[position] = number + 1;
    }
  }
}
