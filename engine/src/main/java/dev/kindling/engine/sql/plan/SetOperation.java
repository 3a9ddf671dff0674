package dev.kindling.engine.sql.plan;

import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;

/** INTERSECT, or else EXCEPT. The optimizer makes it a join or an aggregate. */
public record SetOperation(boolean intersect, boolean all, Plan left, Plan right) implements Plan {
  @Override
  public List<Attribute> output() {
    if (!intersect) {
      return left.output();
    }
    Iterator<Attribute> others = right.output().iterator();
    return Trees.mapped(
        left.output(),
        column -> column.withNullable(others.next().nullable() && column.nullable()));
  }

  @Override
  public List<Plan> inputs() {
    return List.of(left, right);
  }

  @Override
  public Plan withInputs(List<Plan> inputs) {
    return new SetOperation(intersect, all, inputs.getFirst(), inputs.getLast());
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return this;
  }

  @Override
  public String describe() {
    return (intersect ? "Intersect " : "Except ") + (all ? "All " : "") + all;
  }
}
