package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.type.SqlType;
import java.util.List;
import java.util.Set;

/** A higher-order function's argument. Its type is that of its body. */
public record Lambda(List<Attribute> parameters, Expr body) implements Expr {
  @Override
  public SqlType type() {
    return body.type();
  }

  @Override
  public boolean nullable() {
    return body.nullable();
  }

  @Override
  public List<Expr> children() {
    return List.of(body);
  }

  @Override
  public Lambda withChildren(List<Expr> children) {
    return new Lambda(parameters, children.getFirst());
  }

  @Override
  public void addReferences(Set<Attribute> found) {
    body.addReferences(found);
    parameters.forEach(found::remove);
  }
}
