package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Evaluator;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Frame;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some whole windows' rows, in order, and the frames among them. */
final class WindowRows {
  private final Batch rows;
  private final Stretches windows;
  private final Ordering order;
  private final List<Attribute> columns;
  private final Workspace space;
  private @Nullable Stretches peers;

  WindowRows(
      Batch rows, SortKeys windowKeys, Ordering order, List<Attribute> columns, Workspace space) {
    this.rows = rows;
    this.order = order;
    this.columns = columns;
    this.space = space;
    windows = Stretches.ofEqual(windowKeys, null);
  }

  int size() {
    return rows.size();
  }

  Batch rows() {
    return rows;
  }

  Workspace space() {
    return space;
  }

  Evaluator compile(Expr expr) {
    return space.compile(expr, columns);
  }

  Vector valuesOf(Expr expr) {
    return compile(expr).evaluate(rows);
  }

  Projection project(List<Expr> exprs) {
    return space.project(exprs, columns);
  }

  Stretches windows() {
    return windows;
  }

  /** The rows that the order does not tell from each row. */
  Stretches peers() {
    if (peers == null) {
      peers = Stretches.ofEqual(order.keysOf(rows), windows);
    }
    return peers;
  }

  Stretches frames(Frame frame) {
    return new Stretches(
        edges(frame.lower(), frame.byRows(), false), edges(frame.upper(), frame.byRows(), true));
  }

  private int[] edges(Frame.Bound bound, boolean byRows, boolean upper) {
    return switch (bound) {
      case Frame.Edge.UNBOUNDED -> upper ? windows.ends() : windows.starts();
      case Frame.Edge.CURRENT_ROW -> {
        if (byRows) {
          yield shifted(upper ? 1 : 0);
        }
        yield upper ? peers().ends() : peers().starts();
      }
      case Frame.RowOffset(int offset, boolean _) -> shifted(upper ? offset + 1L : offset);
      case Frame.KeyOffset range -> byKey(range, upper);
    };
  }

  private int[] shifted(long offset) {
    var edges = new int[size()];
    for (int row = 0; row < edges.length; row++) {
      edges[row] = Math.clamp(row + offset, windows.starts()[row], windows.ends()[row]);
    }
    return edges;
  }

  private int[] byKey(Frame.KeyOffset range, boolean upper) {
    Batch keyRows = order.keys().apply(rows);
    var keys = new SortKeys(keyRows, order.orders());
    Batch limitRows = space.project(List.of(range.limit()), List.of(range.key())).apply(keyRows);
    var limits = new SortKeys(limitRows, order.orders());
    var edges = new int[size()];
    int edge = 0;
    for (int row = 0; row < edges.length; row++) {
      edge = Math.max(edge, windows.starts()[row]);
      while (edge < windows.ends()[row] && keys.compare(edge, limits, row) < (upper ? 1 : 0)) {
        edge++;
      }
      edges[row] = edge;
    }
    return edges;
  }
}
