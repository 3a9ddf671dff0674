package dev.kindling.engine.sql.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** An expression that makes one of an operator's columns. */
public sealed interface Named extends Expr permits Attribute, Alias {
  String name();

  /** Tells its column from all others, whatever their names. */
  long id();

  Attribute toAttribute();

  /** What it computes, without its name. */
  Expr definition();

  static List<Attribute> attributes(List<? extends Named> columns) {
    List<Attribute> attributes = new ArrayList<>(columns.size());
    for (Named column : columns) {
      attributes.add(column.toAttribute());
    }
    return attributes;
  }

  /** The column, computed by the expression, unless that is the column itself. */
  static Named as(Expr definition, Named column) {
    return definition instanceof Attribute same && same.id() == column.id()
        ? column.toAttribute()
        : Alias.as(definition, column);
  }

  /** Changes a column's expression. The column keeps its id. */
  static Named rewrite(Named column, UnaryOperator<Expr> change) {
    Expr changed = change.apply(column);
    return changed instanceof Named named ? named : new Alias(changed, column.name(), column.id());
  }
}
