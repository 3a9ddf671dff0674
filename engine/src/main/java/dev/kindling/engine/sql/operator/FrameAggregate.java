package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Accumulator;
import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Frame;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Vector;
import dev.kindling.engine.sql.vector.VectorBuilder;
import java.util.Arrays;

/** Computes an aggregate over each row's frame. Rows are added in order, as on Spark. */
final class FrameAggregate {
  /** Up to so many rows a frame, it is cheaper to start each afresh than to stop after each row. */
  private static final int SHORT_FRAME = 16;

  private final AggregateCall call;
  private final WindowRows rows;
  private final Stretches frames;
  private final boolean growing;
  private final Batch arguments;

  /** For each row, how many before it pass the filter. Only those have arguments. */
  private final int[] passedBefore;

  FrameAggregate(AggregateCall call, WindowRows rows, Frame frame) {
    if (call.distinct()) {
      throw QueryException.notEmbedded("DISTINCT in a window function");
    }
    this.call = call;
    this.rows = rows;
    frames = rows.frames(frame);
    growing = frame.lower() == Frame.Edge.UNBOUNDED;
    passedBefore = new int[rows.size() + 1];
    Batch passing = rows.rows();
    Expr filter = call.filter();
    if (filter == null) {
      Arrays.setAll(passedBefore, row -> row);
    } else {
      int[] passed = rows.compile(filter).select(passing);
      Arrays.stream(passed).forEach(row -> passedBefore[row + 1] = 1);
      Arrays.setAll(passedBefore, row -> row == 0 ? 0 : passedBefore[row - 1] + passedBefore[row]);
      passing = passing.select(passed);
    }
    arguments = rows.project(call.arguments()).apply(passing).compact();
  }

  Vector compute() {
    if (growing && call.filter() == null) {
      Vector totals = RunningTotals.of(call, arguments, rows.windows().starts(), frames.ends());
      if (totals != null) {
        return totals;
      }
    }
    int[] distinct = Batches.rowsWhere(rows.size(), row -> !frames.repeats(row));
    long work = Arrays.stream(distinct).mapToLong(frames::length).sum();
    var results = new VectorBuilder(call.type(), distinct.length);
    var sums =
        new StretchSums(
            call, arguments, growing ? 0 : work / Math.max(1, rows.size()), rows.space());
    if (growing && work > (long) SHORT_FRAME * rows.size()) {
      grow(distinct, sums, results);
    } else {
      for (int from = 0; from < distinct.length; from += Batch.ROWS) {
        int to = Math.min(distinct.length, from + Batch.ROWS);
        results.addAll(sums.of(framesOf(Arrays.copyOfRange(distinct, from, to))));
      }
    }
    var places = new int[rows.size()];
    for (int row = 1; row < places.length; row++) {
      places[row] = places[row - 1] + (frames.repeats(row) ? 0 : 1);
    }
    return results.build().take(places);
  }

  /** Where these rows' frames are among the arguments. */
  private Stretches framesOf(int[] owners) {
    return new Stretches(
        Arrays.stream(owners).map(owner -> passedBefore[frames.starts()[owner]]).toArray(),
        Arrays.stream(owners).map(owner -> passedBefore[frames.ends()[owner]]).toArray());
  }

  /** Adds to each frame only the rows that the one before it lacks. */
  private void grow(int[] owners, StretchSums sums, VectorBuilder results) {
    Accumulator accumulator = sums.newAccumulator(1);
    int start = 0;
    int added = 0;
    for (int owner : owners) {
      if (frames.starts()[owner] != start) {
        start = frames.starts()[owner];
        added = passedBefore[start];
        accumulator = sums.newAccumulator(1);
      }
      int end = passedBefore[frames.ends()[owner]];
      accumulator.add(new int[end - added], arguments.slice(added, end));
      added = end;
      results.addAll(accumulator.results(0, 1));
      rows.space().memory().checkAlive();
    }
  }
}
