package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.DoubleVector;
import dev.kindling.engine.sql.vector.LongVector;
import dev.kindling.engine.sql.vector.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The commonest aggregates over frames that start with their window, in one pass. */
final class RunningTotals {
  private RunningTotals() {}

  /** Null if it has no short way for this call. */
  static @Nullable Vector of(AggregateCall call, Batch arguments, Stretches windows, int[] ends) {
    if (arguments.width() != 1 || !call.aggregation().name().equals("sum")) {
      return null;
    }
    Vector totals =
        switch (arguments.column(0)) {
          case LongVector longs when call.type() == Atomic.LONG -> sums(longs, windows.starts());
          case DoubleVector doubles when call.type() == Atomic.DOUBLE ->
              sums(doubles, windows.starts());
          default -> null;
        };
    var lastRows = new int[ends.length];
    Arrays.setAll(lastRows, row -> ends[row] > windows.starts()[row] ? ends[row] - 1 : -1);
    return totals == null ? null : totals.take(lastRows);
  }

  /** Null on an overflow, which is for the aggregate itself to deal with. */
  private static @Nullable Vector sums(LongVector values, int[] starts) {
    var sums = new long[starts.length];
    try {
      for (int row = 0; row < sums.length; row++) {
        long before = starts[row] == row ? 0 : sums[row - 1];
        sums[row] = values.isNull(row) ? before : Math.addExact(before, values.values()[row]);
      }
    } catch (ArithmeticException _) {
      return null;
    }
    return new LongVector(Atomic.LONG, sums, onlyNullsSoFar(values.nulls(), starts));
  }

  private static Vector sums(DoubleVector values, int[] starts) {
    var sums = new double[starts.length];
    for (int row = 0; row < sums.length; row++) {
      double before = starts[row] == row ? 0 : sums[row - 1];
      sums[row] = values.isNull(row) ? before : before + values.values()[row];
    }
    return new DoubleVector(Atomic.DOUBLE, sums, onlyNullsSoFar(values.nulls(), starts));
  }

  private static boolean @Nullable [] onlyNullsSoFar(boolean @Nullable [] nulls, int[] starts) {
    if (nulls == null) {
      return null;
    }
    var marks = new boolean[nulls.length];
    for (int row = 0; row < marks.length; row++) {
      marks[row] = nulls[row] && (starts[row] == row || marks[row - 1]);
    }
    return marks;
  }
}
