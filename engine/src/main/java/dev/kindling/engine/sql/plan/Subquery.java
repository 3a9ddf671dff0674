package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import java.util.List;
import java.util.Set;

/**
 * A query inside an expression. The optimizer leaves only scalar ones with no outer reference.
 *
 * @param values what {@code IN} looks for, of the types of the plan's columns
 */
public record Subquery(Kind kind, Plan plan, List<Expr> values) implements Expr {
  /** What is asked of its rows. */
  public enum Kind {
    SCALAR,
    EXISTS,
    IN
  }

  public Subquery withPlan(Plan other) {
    return new Subquery(kind, other, values);
  }

  @Override
  public SqlType type() {
    return kind == Kind.SCALAR ? plan.output().getFirst().type() : Atomic.BOOLEAN;
  }

  @Override
  public boolean nullable() {
    return switch (kind) {
      case SCALAR -> true;
      case EXISTS -> false;
      case IN -> Trees.concat(values, plan.output()).stream().anyMatch(Expr::nullable);
    };
  }

  @Override
  public List<Expr> children() {
    return values;
  }

  @Override
  public Subquery withChildren(List<Expr> children) {
    return new Subquery(kind, plan, children);
  }

  @Override
  public void addReferences(Set<Attribute> found) {
    Expr.super.addReferences(found);
    found.addAll(plan.outerReferences());
  }
}
