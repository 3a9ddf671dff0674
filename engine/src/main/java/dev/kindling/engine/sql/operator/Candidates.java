package dev.kindling.engine.sql.operator;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The build rows that may match each row of a batch: those from its start up to its end.
 *
 * @param buildRows what those places stand for, or null if they are the rows themselves
 */
@SuppressWarnings("ArrayRecordComponent")
record Candidates(int[] starts, int[] ends, int @Nullable [] buildRows) {
  static Candidates none(int probes, int @Nullable [] buildRows) {
    return new Candidates(new int[probes], new int[probes], buildRows);
  }

  static Candidates all(int probes, int buildSize) {
    Candidates all = none(probes, null);
    Arrays.fill(all.ends, buildSize);
    return all;
  }

  int buildRow(int place) {
    return buildRows == null ? place : buildRows[place];
  }

  Candidates without(boolean @Nullable [] probes) {
    for (int row = 0; probes != null && row < probes.length; row++) {
      ends[row] = probes[row] ? starts[row] : ends[row];
    }
    return this;
  }
}
