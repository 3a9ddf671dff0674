package dev.kindling.engine.sql.operator;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Ranking;
import dev.kindling.engine.sql.plan.WindowCall;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Vector;
import java.util.Iterator;
import java.util.List;

/** Appends window functions to rows that are sorted by their window, and within it. */
public final class Windows {
  private Windows() {}

  public static Iterator<Batch> append(
      Iterator<Batch> sorted, List<WindowCall> calls, List<Attribute> columns, Workspace space) {
    Ordering byWindow = space.ascending(calls.getFirst().partitionBy(), columns);
    Ordering within = space.order(calls.getFirst().orderBy(), columns);
    return Records.flatMap(
        new WholeGroups(sorted, byWindow, space.memory()),
        batch -> {
          var rows = new WindowRows(batch, byWindow.keysOf(batch), within, columns, space);
          List<Vector> results = calls.stream().map(call -> compute(call, rows)).toList();
          Batch all = batch.beside(Batch.of(batch.size(), results));
          return all.size() > 2 * Batch.ROWS ? Batches.split(all) : List.of(all).iterator();
        });
  }

  private static Vector compute(WindowCall call, WindowRows rows) {
    return call.function() instanceof Ranking ranking
        ? new Rankings(ranking, rows).compute(call.frame())
        : new FrameAggregate((AggregateCall) call.function(), rows, call.frame()).compute();
  }
}
