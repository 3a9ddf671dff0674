package dev.kindling.engine.data;

import java.util.Arrays;
import java.util.Objects;

/**
 * Numbers keys 0, 1, 2 in the order in which they first come, so that their state can live in plain
 * arrays. It is an open-addressing table with one probe for each record and no entry objects.
 */
public final class KeyIndex<K> {
  private static final int FIRST_CAPACITY = 16;
  private static final int GOLDEN_RATIO = 0x9e3779b9;

  /**
   * Each slot has a hash in its upper half, and a key's number plus one in its lower. 0 is free.
   */
  private long[] slots = new long[FIRST_CAPACITY * 2];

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
    int hash = spread(Objects.hashCode(key));
    int mask = slots.length - 1;
    int position = hash & mask;
    // Steps of 1, 2, 3 and so on visit every slot of a table whose length is a power of two.
    for (int step = 1; slots[position] != 0; step++) {
      long slot = slots[position];
      int number = (int) slot - 1;
      if ((int) (slot >>> 32) == hash && Objects.equals(key, keys[number])) {
        return number;
      }
      position = (position + step) & mask;
    }
    slots[position] = ((long) hash << 32) | (size + 1);
    keys[size++] = key;
    if (size == keys.length) {
      grow();
    }
    return size - 1;
  }

  /** Swaps a key for a copy of it. */
  void replace(int number, K copy) {
    keys[number] = copy;
  }

  private static int spread(int hashCode) {
    int product = hashCode * GOLDEN_RATIO;
    return product ^ (product >>> 16);
  }

  private void grow() {
    long[] old = slots;
    keys = Arrays.copyOf(keys, keys.length * 2);
    slots = new long[old.length * 2];
    int mask = slots.length - 1;
    for (long slot : old) {
      if (slot != 0) {
        int position = (int) (slot >>> 32) & mask;
        for (int step = 1; slots[position] != 0; step++) {
          position = (position + step) & mask;
        }
        slots[position] = slot;
      }
    }
  }
}
