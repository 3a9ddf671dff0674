package dev.kindling.engine.data;

import dev.kindling.spark.api.java.function.Function2;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A growing list that keeps its values unboxed while all are {@code Integer}, all {@code Long} or
 * all {@code Double}. Millions of them then cost the garbage collector nothing.
 */
public final class Column<T> extends AbstractList<T> implements RandomAccess {
  private static final int READ_AHEAD = 128;
  private static final int[] NO_INTEGERS = {};
  private static final long[] NO_NUMBERS = {};
  private static final Object[] NO_OBJECTS = {};

  private enum Form {
    INTEGERS,
    LONGS,
    DOUBLES,
    OBJECTS
  }

  private Form form = Form.OBJECTS;
  private int[] integers = NO_INTEGERS;

  /** Longs, or the bits of doubles. */
  private long[] numbers = NO_NUMBERS;

  private Object[] objects = NO_OBJECTS;
  private int capacity;
  private int size;
  private int readAheadTo;

  @SuppressWarnings(
      "UnusedVariable") // It keeps the compiler from dropping reads that warm the cache.
  private long warmed;

  @Override
  public int size() {
    return size;
  }

  public boolean isUnboxed() {
    return form != Form.OBJECTS;
  }

  @Override
  @SuppressWarnings("unchecked")
  public T get(int index) {
    if (form == Form.OBJECTS) {
      return (T) objects[index];
    }
    if (form == Form.INTEGERS) {
      return (T) Integer.valueOf(integers[index]);
    }
    long bits = numbers[index];
    if (form == Form.LONGS) {
      return (T) Long.valueOf(bits);
    }
    return (T) Double.valueOf(Double.longBitsToDouble(bits));
  }

  @Override
  public boolean add(T value) {
    if (size == capacity) {
      grow(value);
    }
    put(size++, value);
    return true;
  }

  public void put(int index, T value) {
    if (form == Form.OBJECTS) {
      objects[index] = value;
    } else if (form == Form.INTEGERS && value instanceof Integer integer) {
      integers[index] = integer;
    } else if (form == Form.LONGS && value instanceof Long whole) {
      numbers[index] = whole;
    } else if (form == Form.DOUBLES && value instanceof Double real) {
      numbers[index] = Double.doubleToRawLongBits(real);
    } else {
      box();
      objects[index] = value;
    }
  }

  /** Reads the first of these places that exist, so that they are in the processor's cache. */
  public void warm(int[] places, int count) {
    long sum = 0;
    for (int i = 0; size > 0 && i < count; i++) {
      int place = Math.min(places[i], size - 1);
      if (form == Form.INTEGERS) {
        sum += integers[place];
      } else if (isUnboxed()) {
        sum += numbers[place];
      } else if (objects[place] instanceof Number) {
        sum++;
      }
    }
    warmed = sum;
  }

  /** For a reader that goes through scattered objects in order, warms those from this place on. */
  public void readAhead(int place) {
    if (place >= readAheadTo && !isUnboxed()) {
      readAheadTo = Math.min(size, place + READ_AHEAD);
      long sum = 0;
      for (int i = place; i < readAheadTo; i++) {
        sum += objects[i] instanceof String text ? text.length() : 0;
      }
      warmed = sum;
    }
  }

  /** Folds a value into a place. Counting is the commonest case, and its own path spares a box. */
  @SuppressWarnings("unchecked")
  public <V> void update(int index, Function2<T, V, T> add, V value) throws Exception {
    if (form != Form.INTEGERS) {
      put(index, add.call(get(index), value));
      return;
    }
    T sum = add.call((T) Integer.valueOf(integers[index]), value);
    if (sum instanceof Integer integer) {
      integers[index] = integer;
    } else {
      put(index, sum);
    }
  }

  /**
   * Puts the values in another order: each place gets the value that was at its entry. One tight
   * loop lets the processor wait for many cache misses at once.
   */
  public void reorder(int[] from) {
    if (form == Form.INTEGERS) {
      int[] moved = new int[size];
      for (int place = 0; place < size; place++) {
        moved[place] = integers[from[place]];
      }
      integers = moved;
    } else if (isUnboxed()) {
      long[] moved = new long[size];
      for (int place = 0; place < size; place++) {
        moved[place] = numbers[from[place]];
      }
      numbers = moved;
    } else {
      Object[] moved = new Object[size];
      for (int place = 0; place < size; place++) {
        moved[place] = objects[from[place]];
      }
      objects = moved;
    }
    capacity = size;
  }

  private void grow(T next) {
    if (size == 0) {
      form = formOf(next);
    }
    capacity = Math.max(4, Math.multiplyExact(capacity, 2));
    if (form == Form.INTEGERS) {
      integers = Arrays.copyOf(integers, capacity);
    } else if (isUnboxed()) {
      numbers = Arrays.copyOf(numbers, capacity);
    } else {
      objects = Arrays.copyOf(objects, capacity);
    }
  }

  private void box() {
    objects = new Object[capacity];
    for (int index = 0; index < size; index++) {
      objects[index] = get(index);
    }
    integers = NO_INTEGERS;
    numbers = NO_NUMBERS;
    form = Form.OBJECTS;
  }

  private static Form formOf(@Nullable Object value) {
    if (value instanceof Integer) {
      return Form.INTEGERS;
    }
    if (value instanceof Long) {
      return Form.LONGS;
    }
    return value instanceof Double ? Form.DOUBLES : Form.OBJECTS;
  }
}
