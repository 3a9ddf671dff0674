package dev.kindling.engine.sql.operator;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** For each row, a stretch of rows: from its start up to its end. */
@SuppressWarnings("ArrayRecordComponent")
record Stretches(int[] starts, int[] ends) {
  /** Each row's run of neighbours with equal keys, inside its stretch among {@code outer}. */
  static Stretches ofEqual(SortKeys keys, @Nullable Stretches outer) {
    int size = keys.size();
    var runs = new Stretches(new int[size], new int[size]);
    for (int start = 0; start < size; ) {
      int limit = outer == null ? size : outer.ends[start];
      int end = start + 1;
      while (end < limit && keys.compare(end, keys, start) == 0) {
        end++;
      }
      Arrays.fill(runs.starts, start, end, start);
      Arrays.fill(runs.ends, start, end, end);
      start = end;
    }
    return runs;
  }

  int length(int row) {
    return Math.max(0, ends[row] - starts[row]);
  }

  boolean repeats(int row) {
    return row > 0 && starts[row] == starts[row - 1] && ends[row] == ends[row - 1];
  }
}
