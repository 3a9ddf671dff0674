package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.type.SqlType;

/** Inside a subquery or a lateral join, a column of the query around it. */
public record OuterReference(Attribute column) implements Expr {
  @Override
  public SqlType type() {
    return column.type();
  }

  @Override
  public boolean nullable() {
    return column.nullable();
  }
}
