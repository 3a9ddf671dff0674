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
    if (growing && work > (long) SHORT_FRAME * rows.size()) {
      grow(distinct, results);
    } else {
      for (int from = 0; from < distinct.length; from += Batch.ROWS) {
        int to = Math.min(distinct.length, from + Batch.ROWS);
        results.addAll(afresh(Arrays.copyOfRange(distinct, from, to)));
      }
    }
    var places = new int[rows.size()];
    for (int row = 1; row < places.length; row++) {
      places[row] = places[row - 1] + (frames.repeats(row) ? 0 : 1);
    }
    return results.build().take(places);
  }

  /** Makes a group of each of these rows' frames. */
  private Vector afresh(int[] owners) {
    Accumulator accumulator = newAccumulator(owners.length);
    var groups = new int[Batch.ROWS];
    var members = new int[Batch.ROWS];
    int count = 0;
    for (int group = 0; group < owners.length; group++) {
      int end = passedBefore[frames.ends()[owners[group]]];
      for (int member = passedBefore[frames.starts()[owners[group]]]; member < end; member++) {
        groups[count] = group;
        members[count++] = member;
        if (count == Batch.ROWS) {
          accumulator.add(groups, arguments.select(members));
          rows.space().memory().checkAlive();
          count = 0;
        }
      }
    }
    accumulator.add(Arrays.copyOf(groups, count), arguments.select(Arrays.copyOf(members, count)));
    return accumulator.results(0, owners.length);
  }

  /** Adds to each frame only the rows that the one before it lacks. */
  private void grow(int[] owners, VectorBuilder results) {
    Accumulator accumulator = newAccumulator(1);
    int start = 0;
    int added = 0;
    for (int owner : owners) {
      if (frames.starts()[owner] != start) {
        start = frames.starts()[owner];
        added = passedBefore[start];
        accumulator = newAccumulator(1);
      }
      int end = passedBefore[frames.ends()[owner]];
      accumulator.add(new int[end - added], arguments.slice(added, end));
      added = end;
      results.addAll(accumulator.results(0, 1));
      rows.space().memory().checkAlive();
    }
  }

  private Accumulator newAccumulator(int groups) {
    Accumulator accumulator = call.aggregation().accumulators().apply(rows.space().context());
    accumulator.ensureGroups(groups);
    return accumulator;
  }
}
