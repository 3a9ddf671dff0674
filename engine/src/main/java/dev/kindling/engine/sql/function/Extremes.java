package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.DoubleVector;
import dev.kindling.engine.sql.vector.ObjectVector;
import dev.kindling.engine.sql.vector.Values;
import dev.kindling.engine.sql.vector.Vector;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The greatest value of each group, for a direction of 1, or the least, for -1. */
final class Extremes {
  private Extremes() {}

  static Fold of(SqlType type, int direction) {
    return switch (type.storage()) {
      case LONGS -> new LongFold(type, direction > 0 ? Math::max : Math::min);
      case DOUBLES -> new OfDoubles(type, direction);
      case OBJECTS -> new OfObjects(type, direction);
    };
  }

  static @Nullable Object among(List<?> values, int direction) {
    Object best = null;
    for (Object value : values) {
      best = better(best, value, direction);
    }
    return best;
  }

  private static @Nullable Object better(
      @Nullable Object best, @Nullable Object value, int direction) {
    return value != null && (best == null || direction * Values.compare(value, best) > 0)
        ? value
        : best;
  }

  /** Of floats and doubles. */
  private static final class OfDoubles extends Fold {
    private final SqlType type;
    private final int direction;
    private double[] best = {};

    OfDoubles(SqlType type, int direction) {
      this.type = type;
      this.direction = direction;
    }

    @Override
    void resize(int capacity) {
      best = Arrays.copyOf(best, capacity);
    }

    @Override
    void fold(int[] groups, Vector input) {
      double[] values = ((DoubleVector) input).values();
      boolean[] empty = empty();
      for (int row = 0; row < values.length; row++) {
        int group = groups[row];
        if (!input.isNull(row)
            && (empty[group] || direction * Values.compareDoubles(values[row], best[group]) > 0)) {
          best[group] = values[row];
          empty[group] = false;
        }
      }
    }

    @Override
    Vector values(int from, int to, boolean[] nulls) {
      return new DoubleVector(type, Arrays.copyOfRange(best, from, to), nulls);
    }
  }

  /** Of whatever is boxed. */
  private static final class OfObjects extends Fold {
    private final SqlType type;
    private final int direction;
    private @Nullable Object[] best = {};

    OfObjects(SqlType type, int direction) {
      this.type = type;
      this.direction = direction;
    }

    @Override
    void resize(int capacity) {
      best = Arrays.copyOf(best, capacity);
    }

    @Override
    void fold(int[] groups, Vector input) {
      for (int row = 0; row < input.size(); row++) {
        best[groups[row]] = better(best[groups[row]], input.get(row), direction);
      }
    }

    @Override
    Vector values(int from, int to, boolean[] nulls) {
      return new ObjectVector(type, Arrays.copyOfRange(best, from, to));
    }

    @Override
    public long bytes() {
      return 6 * super.bytes();
    }
  }
}
