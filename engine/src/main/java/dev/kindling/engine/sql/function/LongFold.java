package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.LongVector;
import dev.kindling.engine.sql.vector.Vector;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;

/** Combines each group's longs with an associative operator. */
final class LongFold extends Fold {
  private final SqlType type;
  private final LongBinaryOperator operator;
  private long[] folded = {};

  LongFold(SqlType type, LongBinaryOperator operator) {
    this.type = type;
    this.operator = operator;
  }

  @Override
  void resize(int capacity) {
    folded = Arrays.copyOf(folded, capacity);
  }

  @Override
  void fold(int[] groups, Vector input) {
    long[] values = ((LongVector) input).values();
    boolean[] nulls = Kernels.nullsOf(input);
    boolean[] empty = empty();
    for (int row = 0; row < values.length; row++) {
      if (nulls == null || !nulls[row]) {
        int group = groups[row];
        folded[group] =
            empty[group] ? values[row] : operator.applyAsLong(folded[group], values[row]);
        empty[group] = false;
      }
    }
  }

  @Override
  Vector values(int from, int to, boolean[] nulls) {
    return new LongVector(type, Arrays.copyOfRange(folded, from, to), nulls);
  }
}
