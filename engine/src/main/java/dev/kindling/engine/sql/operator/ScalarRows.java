package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.error.QueryException;

/** The rule that a subquery used as a value has at most one row. */
public final class ScalarRows {
  private ScalarRows() {}

  public static QueryException tooMany() {
    return QueryException.Kind.EXECUTION.error(
        "SCALAR_SUBQUERY_TOO_MANY_ROWS", "A subquery that stands for one value gave several rows.");
  }
}
