package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.type.SqlType;
import java.util.List;
import java.util.Map;

/** A new column, computed by an expression. */
public record Alias(Expr definition, String name, long id) implements Named {
  public static Alias fresh(Expr definition, String name) {
    return new Alias(definition, name, Attribute.nextId());
  }

  /** Computes the column, under its name and id. */
  public static Alias as(Expr definition, Named column) {
    return new Alias(definition, column.name(), column.id());
  }

  @Override
  public SqlType type() {
    return definition.type();
  }

  @Override
  public boolean nullable() {
    return definition.nullable();
  }

  @Override
  public Attribute toAttribute() {
    Map<String, Object> metadata =
        definition instanceof Attribute renamed ? renamed.metadata() : Map.of();
    return new Attribute(name, type(), nullable(), id, List.of(), metadata);
  }

  @Override
  public List<Expr> children() {
    return List.of(definition);
  }

  @Override
  public Alias withChildren(List<Expr> children) {
    return new Alias(children.getFirst(), name, id);
  }
}
