package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.vector.ObjectVector;
import dev.kindling.engine.sql.vector.Values;
import dev.kindling.engine.sql.vector.Vector;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An open hash table that numbers strings and other objects. */
final class ObjectIndex extends ValueIndex {
  private static final int FIRST_BITS = 4;

  /** A hash in the upper half of each, and a number plus one in the lower. */
  private long[] slots = new long[1 << FIRST_BITS];

  private @Nullable Object[] keysById = new Object[1 << FIRST_BITS];
  private int bits = FIRST_BITS;

  @Override
  int[] idsOf(Vector values, boolean insert) {
    @Nullable Object[] keys = ((ObjectVector) values).values();
    if (values.type() != Atomic.STRING) {
      keys = Arrays.stream(keys).map(Values::key).toArray();
    }
    var ids = new int[keys.length];
    for (int from = 0; from < keys.length; from += STRIDE) {
      int to = Math.min(keys.length, from + STRIDE);
      while (insert && 2L * (size() + to - from) > slots.length) {
        grow();
      }
      for (int row = from; row < to; row++) {
        ids[row] = Objects.hashCode(keys[row]);
      }
      for (int row = from; row < to; row++) {
        ids[row] = guess(ids[row]);
      }
      for (int row = from; row < to; row++) {
        Object key = keys[row];
        if (key == null) {
          ids[row] = nullId(insert);
        } else if (ids[row] == ABSENT || !key.equals(keysById[ids[row]])) {
          ids[row] = idOf(key, insert);
        }
      }
    }
    return ids;
  }

  @Override
  long bytes() {
    return (long) slots.length * (Long.BYTES + Integer.BYTES);
  }

  private int guess(int hash) {
    long entry = slots[home(hash)];
    return hashIn(entry) == hash ? (int) entry - 1 : ABSENT;
  }

  private int idOf(Object key, boolean insert) {
    int hash = key.hashCode();
    int slot = home(hash);
    for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int id = (int) slots[slot] - 1;
      if (hashIn(slots[slot]) == hash && key.equals(keysById[id])) {
        return id;
      }
    }
    if (!insert) {
      return ABSENT;
    }
    int id = nextId();
    keysById[id] = key;
    slots[slot] = ((long) hash << Integer.SIZE) | (id + 1L);
    return id;
  }

  private int home(int hash) {
    return (int) ((hash * SPREAD) >>> (Long.SIZE - bits));
  }

  private static int hashIn(long entry) {
    return (int) (entry >> Integer.SIZE);
  }

  private void grow() {
    long[] old = slots;
    slots = new long[1 << ++bits];
    keysById = Arrays.copyOf(keysById, slots.length / 2);
    for (long entry : old) {
      if (entry != 0) {
        int slot = home(hashIn(entry));
        while (slots[slot] != 0) {
          slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = entry;
      }
    }
  }
}
