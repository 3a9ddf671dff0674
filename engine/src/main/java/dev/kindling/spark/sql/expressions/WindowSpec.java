package dev.kindling.spark.sql.expressions;

import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.syntax.WindowSyntax;
import dev.kindling.spark.sql.Column;

/** Which rows a window function sees, and in which order. */
public final class WindowSpec {
  private final WindowSyntax window;

  WindowSpec(WindowSyntax window) {
    this.window = window;
  }

  /** Wide: rows with the same values meet in one partition. Without it, all rows do. */
  public WindowSpec partitionBy(Column... columns) {
    return new WindowSpec(
        new WindowSyntax(Column.terms(columns), window.orderBy(), window.frame()));
  }

  public WindowSpec partitionBy(String first, String... others) {
    return partitionBy(Column.named(first, others));
  }

  /**
   * Unless a frame is given, an aggregate then sees the rows up to the current one and its ties.
   */
  public WindowSpec orderBy(Column... columns) {
    return new WindowSpec(
        new WindowSyntax(
            window.partitionBy(),
            Column.terms(columns).stream().map(Term.Ordered::of).toList(),
            window.frame()));
  }

  public WindowSpec orderBy(String first, String... others) {
    return orderBy(Column.named(first, others));
  }

  /** By places relative to the current row: -1 is the one before. */
  public WindowSpec rowsBetween(long start, long end) {
    return between(true, start, end);
  }

  /** By the sort key's distance from that of the current row. */
  public WindowSpec rangeBetween(long start, long end) {
    return between(false, start, end);
  }

  /** Not part of Spark's API. */
  public WindowSyntax syntax() {
    return window;
  }

  private WindowSpec between(boolean byRows, long start, long end) {
    return new WindowSpec(
        new WindowSyntax(
            window.partitionBy(),
            window.orderBy(),
            new WindowSyntax.Extent(byRows, end(start), end(end))));
  }

  private static WindowSyntax.End end(long distance) {
    if (distance == Window.unboundedPreceding() || distance == Window.unboundedFollowing()) {
      return distance < 0
          ? WindowSyntax.Fixed.UNBOUNDED_PRECEDING
          : WindowSyntax.Fixed.UNBOUNDED_FOLLOWING;
    }
    Literal literal =
        distance == (int) distance ? Literal.of((int) distance) : Literal.of(distance);
    return distance == Window.currentRow()
        ? WindowSyntax.Fixed.CURRENT_ROW
        : new WindowSyntax.Away(new Term.Resolved(literal), false);
  }
}
