package dev.kindling.engine.data;

import dev.kindling.engine.hash.Murmur3;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Numbers keys 0, 1, 2 in the order in which they first come, so that their state can live in plain
 * arrays. It is an open-addressing table with no entry objects.
 *
 * <p>Comparing a key with a stored one is what costs, as each pointer on the way to it is a cache
 * miss. So every key is stood for by a print of two longs. An integer or a short Latin-1 string
 * fits in them whole, and the stored object is never touched; any other key leaves its hash code
 * there. While all keys are small numbers of one type, their hashes tell them apart, and no prints
 * are kept.
 */
public final class KeyIndex<K> {
  public static final int MAX_BATCH = 256;

  private static final int FIRST_CAPACITY = 16;
  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;
  private static final long HASH_BITS = 0xffffffff00000000L;
  private static final int MAX_PACKED_CHARS = 15;

  /** Up to this many keys, the table stays in the processor's cache by itself. */
  private static final int CACHED_KEYS = 1 << 13;

  // The top byte of the high long: one of these, or a packed string's length.
  private static final int TAG_SHIFT = 56;
  private static final long INTEGER = 0x10L << TAG_SHIFT;
  private static final long LONG = 0x11L << TAG_SHIFT;
  private static final long HASHED = 0x12L << TAG_SHIFT;

  private final Column<K> keys = new Column<>();

  /**
   * A key's hash above its number plus one, or 0 where free. At most half are taken. A key's home
   * is the top of its hash, so growing reads and writes the slots in order.
   */
  private long[] slots = new long[FIRST_CAPACITY * 2];

  /**
   * The low and the high long of each key, by number. Frequent keys come early, and so lie close.
   */
  private long @Nullable [] prints;

  /** While there are no prints, the high long that all keys have. */
  private long commonTag;

  /** The prints of the keys that are being looked up. */
  private long[] wanted = new long[2];

  @SuppressWarnings(
      "UnusedVariable") // It keeps the compiler from dropping reads that warm the cache.
  private long warmed;

  public int size() {
    return keys.size();
  }

  public K key(int number) {
    return keys.get(number);
  }

  /** The key's number. A new key gets the next one, which is the size before the call. */
  public int numberOf(K key) {
    print(key, 0);
    return find(key, wanted[0], wanted[1]);
  }

  /** The same for the first keys of an array, at most {@link #MAX_BATCH}. */
  @SuppressWarnings("unchecked")
  public void numberAll(Object[] batch, int count, int[] numbers) {
    if (wanted.length < 2 * count) {
      wanted = new long[2 * MAX_BATCH];
    }
    for (int place = 0; place < count; place++) {
      print(batch[place], place);
    }
    if (size() > CACHED_KEYS) {
      warm(count, numbers);
    }
    for (int place = 0; place < count; place++) {
      numbers[place] = find((K) batch[place], wanted[2 * place], wanted[2 * place + 1]);
    }
  }

  /** Swaps a key for a copy of it. */
  void replace(int number, K copy) {
    keys.put(number, copy);
  }

  /** Reads what the lookups will, in loops whose reads do not wait for each other. */
  private void warm(int count, int[] guesses) {
    for (int place = 0; place < count; place++) {
      guesses[place] = (int) slots[home(hash(wanted[2 * place], wanted[2 * place + 1]))];
    }
    if (prints == null) {
      return;
    }
    long sum = 0;
    for (int place = 0; place < count; place++) {
      sum += prints[2 * Math.max(0, guesses[place] - 1)];
    }
    for (int place = 0; place < count; place++) {
      if (wanted[2 * place + 1] == HASHED
          && keys.get(Math.max(0, guesses[place] - 1)) instanceof String text) {
        sum += text.length();
      }
    }
    warmed = sum;
  }

  private void print(Object key, int place) {
    if (key instanceof String text && !text.isEmpty() && text.length() <= MAX_PACKED_CHARS) {
      printShort(text, place);
    } else if (key instanceof Long number) {
      want(place, number, LONG);
    } else if (key instanceof Integer number) {
      want(place, number, INTEGER);
    } else {
      want(place, Objects.hashCode(key), HASHED);
    }
  }

  private void printShort(String text, int place) {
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
    if (allChars <= 0xff) {
      want(place, low, high | (long) text.length() << TAG_SHIFT);
    } else {
      want(place, text.hashCode(), HASHED);
    }
  }

  private void want(int place, long low, long high) {
    wanted[2 * place] = low;
    wanted[2 * place + 1] = high;
  }

  private int find(K key, long low, long high) {
    if (prints == null && (high != commonTag || !isSmallNumber(low, high))) {
      admit(low, high);
    }
    long hash = hash(low, high);
    int position = home(hash);
    for (; slots[position] != 0; position = after(position)) {
      int number = (int) slots[position] - 1;
      if ((slots[position] & HASH_BITS) == hash && matches(number, key, low, high)) {
        return number;
      }
    }
    slots[position] = hash | (keys.size() + 1);
    return add(key, low, high);
  }

  private boolean matches(int number, K key, long low, long high) {
    return prints == null
        || (prints[2 * number] == low
            && prints[2 * number + 1] == high
            && (high != HASHED || Objects.equals(key, keys.get(number))));
  }

  /** Prepares for a key that is unlike all so far. */
  private void admit(long low, long high) {
    if (keys.isEmpty() && isSmallNumber(low, high)) {
      commonTag = high;
      return;
    }
    prints = new long[slots.length];
    for (int number = 0; number < size(); number++) {
      prints[2 * number] = ((Number) keys.get(number)).longValue();
      prints[2 * number + 1] = commonTag;
    }
  }

  private int add(K key, long low, long high) {
    int number = keys.size();
    if (prints != null) {
      prints[2 * number] = low;
      prints[2 * number + 1] = high;
    }
    keys.add(key);
    if (2 * keys.size() == slots.length) {
      grow();
    }
    return number;
  }

  private static boolean isSmallNumber(long low, long high) {
    return (high == INTEGER || high == LONG) && low == (int) low;
  }

  /** No two small numbers have the same hash. */
  private static long hash(long low, long high) {
    if (isSmallNumber(low, high)) {
      return (long) Murmur3.finish((int) low, 0) << Integer.SIZE;
    }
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
    prints = prints == null ? null : Arrays.copyOf(prints, prints.length * 2);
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
