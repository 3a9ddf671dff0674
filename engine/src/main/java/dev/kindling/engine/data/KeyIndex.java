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
  private static final long HASH_BITS = 0xffffffff00000000L;
  private static final int MAX_PACKED_CHARS = 15;

  // The top byte of the high long: one of these, or a packed string's length.
  private static final int TAG_SHIFT = 56;
  private static final long INTEGER = 0x10L << TAG_SHIFT;
  private static final long LONG = 0x11L << TAG_SHIFT;
  private static final long HASHED = 0x12L << TAG_SHIFT;

  /**
   * A key's hash above its number plus one, or 0 where free. At most half are taken. A key's home
   * is the top of its hash, so growing reads and writes the slots in order.
   */
  private long[] slots = new long[FIRST_CAPACITY * 2];

  /**
   * The low and the high long of each key, by number. Frequent keys come early, and so lie close.
   */
  private long[] prints = new long[FIRST_CAPACITY * 2];

  private final Column<K> keys = new Column<>();

  public int size() {
    return keys.size();
  }

  public K key(int number) {
    return keys.get(number);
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
  public void replace(int number, K copy) {
    keys.put(number, copy);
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
    long hash = hash(low, high);
    int position = home(hash);
    for (; slots[position] != 0; position = after(position)) {
      int number = (int) slots[position] - 1;
      if ((slots[position] & HASH_BITS) == hash
          && prints[2 * number] == low
          && prints[2 * number + 1] == high
          && (high != HASHED || Objects.equals(key, keys.get(number)))) {
        return number;
      }
    }
    slots[position] = hash | (keys.size() + 1);
    return add(key, low, high);
  }

  private int add(K key, long low, long high) {
    int number = keys.size();
    prints[2 * number] = low;
    prints[2 * number + 1] = high;
    keys.add(key);
    if (2 * keys.size() == slots.length) {
      grow();
    }
    return number;
  }

  private static long hash(long low, long high) {
    long mixed = (low + high * GOLDEN_RATIO) * GOLDEN_RATIO;
    return ((mixed ^ mixed >>> Integer.SIZE) * GOLDEN_RATIO) & HASH_BITS;
  }

  private int home(long hash) {
    return (int) (((hash >>> Integer.SIZE) * slots.length) >>> Integer.SIZE);
  }

  private int after(int position) {
    return (position + 1) & (slots.length - 1);
  }

  private void grow() {
    long[] old = slots;
    prints = Arrays.copyOf(prints, prints.length * 2);
    slots = new long[old.length * 2];
    for (long slot : old) {
      if (slot != 0) {
        int position = home(slot);
        while (slots[position] != 0) {
          position = after(position);
        }
        slots[position] = slot;
      }
    }
  }
}
