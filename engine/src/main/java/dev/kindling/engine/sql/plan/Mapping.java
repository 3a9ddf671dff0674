package dev.kindling.engine.sql.plan;

import java.util.List;
import java.util.function.UnaryOperator;

/** Applies one change to the lists of expressions that plans have. */
final class Mapping {
  private Mapping() {}

  static List<Attribute> attributes(List<Attribute> columns, UnaryOperator<Expr> change) {
    return Trees.mapped(columns, column -> (Attribute) change.apply(column));
  }

  static List<Alias> aliases(List<Alias> columns, UnaryOperator<Expr> change) {
    return Trees.mapped(columns, column -> (Alias) change.apply(column));
  }
}
