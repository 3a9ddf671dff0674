package dev.kindling.engine.sql.plan;

import java.util.function.UnaryOperator;

/** Keeps the rows for which the condition is true. */
public record Filter(Expr condition, Plan input) implements Plan.Unary {
  @Override
  public Plan withInput(Plan other) {
    return new Filter(condition, other);
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return new Filter(change.apply(condition), input);
  }

  @Override
  public String describe() {
    return "Filter " + ExprText.inPlan(condition);
  }
}
