package dev.kindling.engine.data;

import dev.kindling.spark.api.java.function.Function2;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A running value and a count for each of a {@link KeyIndex}'s numbers.
 *
 * <p>While all values are {@code Integer}, all {@code Long} or all {@code Double}, they are kept
 * unboxed beside their counts. A sum then allocates nothing that outlives its record.
 */
final class Tallies<C> {
  private static final int FIRST_CAPACITY = 16;

  private enum Form {
    UNDECIDED,
    INTEGERS,
    LONGS,
    DOUBLES,
    OBJECTS
  }

  private Form form = Form.UNDECIDED;

  /** For each number its count, then its value's bits. */
  private long[] cells = new long[FIRST_CAPACITY * 2];

  private Object[] objects = new Object[0];

  /** Counts one more value, and tells whether it is the number's first. Numbers come in order. */
  boolean countIsFirst(int number) {
    if (2 * number == cells.length) {
      cells = Arrays.copyOf(cells, cells.length * 2);
    }
    return cells[2 * number]++ == 0;
  }

  long count(int number) {
    return cells[2 * number];
  }

  @SuppressWarnings("unchecked")
  C get(int number) {
    long bits = cells[2 * number + 1];
    Object value =
        switch (form) {
          case INTEGERS -> Integer.valueOf((int) bits);
          case LONGS -> Long.valueOf(bits);
          case DOUBLES -> Double.valueOf(Double.longBitsToDouble(bits));
          case UNDECIDED, OBJECTS -> objects[number];
        };
    return (C) value;
  }

  /** Folds in a value. Counting is the commonest case, and a path of its own spares it a box. */
  @SuppressWarnings("unchecked")
  <V> void update(int number, Function2<C, V, C> add, V value) throws Exception {
    if (form != Form.INTEGERS) {
      set(number, add.call(get(number), value));
      return;
    }
    C sum = add.call((C) Integer.valueOf((int) cells[2 * number + 1]), value);
    if (sum instanceof Integer integer) {
      cells[2 * number + 1] = integer;
    } else {
      set(number, sum);
    }
  }

  void set(int number, C value) {
    if (form == Form.INTEGERS && value instanceof Integer integer) {
      cells[2 * number + 1] = integer;
    } else if (form == Form.LONGS && value instanceof Long whole) {
      cells[2 * number + 1] = whole;
    } else if (form == Form.DOUBLES && value instanceof Double real) {
      cells[2 * number + 1] = Double.doubleToRawLongBits(real);
    } else if (form == Form.OBJECTS && number < objects.length) {
      objects[number] = value;
    } else {
      makeRoomFor(value);
      set(number, value);
    }
  }

  private void makeRoomFor(C value) {
    if (form == Form.UNDECIDED) {
      form = formOf(value);
    } else if (form == Form.OBJECTS) {
      objects = Arrays.copyOf(objects, cells.length / 2);
    } else {
      objects = IntStream.range(0, cells.length / 2).mapToObj(this::get).toArray();
      form = Form.OBJECTS;
    }
  }

  private static Form formOf(@Nullable Object value) {
    return switch (value) {
      case Integer _ -> Form.INTEGERS;
      case Long _ -> Form.LONGS;
      case Double _ -> Form.DOUBLES;
      case null, default -> Form.OBJECTS;
    };
  }
}
