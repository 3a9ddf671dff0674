package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.DoubleVector;
import dev.kindling.engine.sql.vector.LongVector;
import dev.kindling.engine.sql.vector.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The commonest aggregates over frames that start with their window, in one pass. */
final class RunningTotals {
  private final Vector values;

  /** Where each row's window starts. */
  private final int[] starts;

  /** How many values its window has up to each row, with it. */
  private final long[] counts;

  private RunningTotals(Vector values, int[] starts) {
    this.values = values;
    this.starts = starts;
    counts = new long[starts.length];
    for (int row = 0; row < counts.length; row++) {
      counts[row] = (starts[row] == row ? 0 : counts[row - 1]) + (values.isNull(row) ? 0 : 1);
    }
  }

  /** For frames with these ends. It is null if there is no short way for this call. */
  static @Nullable Vector of(AggregateCall call, Batch arguments, int[] starts, int[] ends) {
    if (arguments.width() != 1) {
      return null;
    }
    var lastRows = new int[ends.length];
    Arrays.setAll(lastRows, row -> ends[row] > starts[row] ? ends[row] - 1 : -1);
    var running = new RunningTotals(arguments.column(0), starts);
    if (call.aggregation().name().equals("count")) {
      var counts = new long[ends.length];
      Arrays.setAll(counts, row -> lastRows[row] < 0 ? 0 : running.counts[lastRows[row]]);
      return new LongVector(call.type(), counts, null);
    }
    Vector totals = running.upToEachRow(call);
    return totals == null ? null : totals.take(lastRows);
  }

  private @Nullable Vector upToEachRow(AggregateCall call) {
    String name = call.aggregation().name();
    if (name.equals("min") || name.equals("max")) {
      return values.take(
          bestRows(new SortKey(values, new SortOrder(call, name.equals("min"), false))));
    }
    if (call.type() == Atomic.LONG && name.equals("sum") && values instanceof LongVector longs) {
      return wholeSums(longs.values());
    }
    boolean plain = values.type().isIntegral() || values.type().isFloating();
    if (call.type() == Atomic.DOUBLE && plain && (name.equals("sum") || name.equals("avg"))) {
      return fractionalSums(name.equals("avg"));
    }
    return null;
  }

  private int[] bestRows(SortKey order) {
    var best = new int[starts.length];
    for (int row = 0; row < best.length; row++) {
      best[row] =
          starts[row] == row || order.compare(row, order, best[row - 1]) < 0 ? row : best[row - 1];
    }
    return best;
  }

  /** Null on an overflow, which is for the aggregate itself to deal with. */
  private @Nullable Vector wholeSums(long[] terms) {
    var sums = new long[starts.length];
    try {
      for (int row = 0; row < sums.length; row++) {
        long before = starts[row] == row ? 0 : sums[row - 1];
        sums[row] = values.isNull(row) ? before : Math.addExact(before, terms[row]);
      }
    } catch (ArithmeticException _) {
      return null;
    }
    return new LongVector(Atomic.LONG, sums, withoutValues());
  }

  private Vector fractionalSums(boolean averaged) {
    var results = new double[starts.length];
    double sum = 0;
    for (int row = 0; row < results.length; row++) {
      sum = starts[row] == row ? 0 : sum;
      if (!values.isNull(row)) {
        sum +=
            values instanceof LongVector longs
                ? (double) longs.values()[row]
                : ((DoubleVector) values).values()[row];
      }
      results[row] = averaged ? sum / (double) counts[row] : sum;
    }
    return new DoubleVector(Atomic.DOUBLE, results, withoutValues());
  }

  private boolean[] withoutValues() {
    var marks = new boolean[counts.length];
    for (int row = 0; row < marks.length; row++) {
      marks[row] = counts[row] == 0;
    }
    return marks;
  }
}
