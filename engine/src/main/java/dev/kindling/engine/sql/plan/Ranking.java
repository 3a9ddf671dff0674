package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.type.SqlType;
import java.util.List;

/**
 * A function of a row's place in its window. The arguments are: for {@code NTILE} the number of
 * buckets; for {@code LAG} and {@code LEAD} the value, the offset as the user wrote it, and the
 * default; for {@code NTH_VALUE} the value and n. Numbers among them are literals.
 */
public record Ranking(
    Kind kind, List<Expr> arguments, boolean ignoreNulls, SqlType type, boolean nullable)
    implements Expr {
  /** Each is named as in SQL. */
  public enum Kind {
    ROW_NUMBER,
    RANK,
    DENSE_RANK,
    PERCENT_RANK,
    CUME_DIST,
    NTILE,
    LAG,
    LEAD,
    NTH_VALUE
  }

  @Override
  public List<Expr> children() {
    return arguments;
  }

  @Override
  public Ranking withChildren(List<Expr> children) {
    return new Ranking(kind, children, ignoreNulls, type, nullable);
  }
}
