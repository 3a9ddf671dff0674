package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.vector.Vector;
import org.jspecify.annotations.Nullable;

/** An open hash table that numbers longs. */
final class LongIndex extends ValueIndex {
  private static final int FIRST_BITS = 4;

  /** A key, and then its number plus one, for each slot. */
  private long[] slots = new long[2 << FIRST_BITS];

  private int bits = FIRST_BITS;

  @Override
  int[] idsOf(Vector values, boolean insert) {
    return idsOf(SortKey.codesOf(values), SortKey.nullsOf(values), insert);
  }

  int[] idsOf(long[] keys, boolean @Nullable [] nulls, boolean insert) {
    var ids = new int[keys.length];
    for (int from = 0; from < keys.length; from += STRIDE) {
      int to = Math.min(keys.length, from + STRIDE);
      while (insert && 2L * (size() + to - from) > 1L << bits) {
        grow();
      }
      for (int row = from; row < to; row++) {
        int home = home(keys[row]);
        ids[row] = slots[home] == keys[row] ? (int) slots[home + 1] - 1 : ABSENT;
      }
      for (int row = from; row < to; row++) {
        if (nulls != null && nulls[row]) {
          ids[row] = nullId(insert);
        } else if (ids[row] == ABSENT) {
          ids[row] = idOf(keys[row], insert);
        }
      }
    }
    return ids;
  }

  @Override
  long bytes() {
    return (long) slots.length * Long.BYTES;
  }

  private int idOf(long key, boolean insert) {
    int slot = slotOf(key);
    if (insert && slots[slot + 1] == 0) {
      slots[slot] = key;
      slots[slot + 1] = nextId() + 1L;
    }
    return (int) slots[slot + 1] - 1;
  }

  private int slotOf(long key) {
    int slot = home(key);
    while (slots[slot + 1] != 0 && slots[slot] != key) {
      slot = (slot + 2) & (slots.length - 1);
    }
    return slot;
  }

  private int home(long key) {
    long folded = key ^ ((key >>> Integer.SIZE) * SPREAD);
    return (int) ((folded * SPREAD) >>> (Long.SIZE - bits)) << 1;
  }

  /** Slots are in the order of their hashes, so this reads and writes memory in order. */
  private void grow() {
    long[] old = slots;
    slots = new long[2 << ++bits];
    for (int at = 0; at < old.length; at += 2) {
      if (old[at + 1] != 0) {
        int slot = slotOf(old[at]);
        slots[slot] = old[at];
        slots[slot + 1] = old[at + 1];
      }
    }
  }
}
