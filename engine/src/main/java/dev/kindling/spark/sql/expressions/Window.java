package dev.kindling.spark.sql.expressions;

import dev.kindling.engine.sql.syntax.WindowSyntax;
import dev.kindling.spark.sql.Column;

/** Starts a {@link WindowSpec}. */
public final class Window {
  private static final WindowSpec WHOLE = new WindowSpec(WindowSyntax.WHOLE);

  private Window() {}

  public static WindowSpec partitionBy(Column... columns) {
    return WHOLE.partitionBy(columns);
  }

  public static WindowSpec partitionBy(String first, String... others) {
    return WHOLE.partitionBy(first, others);
  }

  public static WindowSpec orderBy(Column... columns) {
    return WHOLE.orderBy(columns);
  }

  public static WindowSpec orderBy(String first, String... others) {
    return WHOLE.orderBy(first, others);
  }

  public static WindowSpec rowsBetween(long start, long end) {
    return WHOLE.rowsBetween(start, end);
  }

  public static WindowSpec rangeBetween(long start, long end) {
    return WHOLE.rangeBetween(start, end);
  }

  public static long unboundedPreceding() {
    return Long.MIN_VALUE;
  }

  public static long currentRow() {
    return 0;
  }

  public static long unboundedFollowing() {
    return Long.MAX_VALUE;
  }
}
