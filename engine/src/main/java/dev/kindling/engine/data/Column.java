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
  private static final long[] NO_NUMBERS = {};
  private static final Object[] NO_OBJECTS = {};

  private enum Form {
    INTEGERS,
    LONGS,
    DOUBLES,
    OBJECTS
  }

  private Form form = Form.OBJECTS;
  private long[] numbers = NO_NUMBERS;
  private Object[] objects = NO_OBJECTS;
  private int capacity;
  private int size;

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
    long bits = numbers[index];
    if (form == Form.INTEGERS) {
      return (T) Integer.valueOf((int) bits);
    }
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
      numbers[index] = integer;
    } else if (form == Form.LONGS && value instanceof Long whole) {
      numbers[index] = whole;
    } else if (form == Form.DOUBLES && value instanceof Double real) {
      numbers[index] = Double.doubleToRawLongBits(real);
    } else {
      box();
      objects[index] = value;
    }
  }

  /** Folds a value into a place. Counting is the commonest case, and its own path spares a box. */
  @SuppressWarnings("unchecked")
  public <V> void update(int index, Function2<T, V, T> add, V value) throws Exception {
    if (form != Form.INTEGERS) {
      put(index, add.call(get(index), value));
      return;
    }
    T sum = add.call((T) Integer.valueOf((int) numbers[index]), value);
    if (sum instanceof Integer integer) {
      numbers[index] = integer;
    } else {
      put(index, sum);
    }
  }

  /**
   * Puts the values in another order: each place gets the value that was at its entry. One tight
   * loop lets the processor wait for many cache misses at once.
   */
  public void reorder(int[] from) {
    if (isUnboxed()) {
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
    if (isUnboxed()) {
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
