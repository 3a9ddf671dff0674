package dev.kindling.engine.sql.plan;

import java.util.List;
import java.util.function.UnaryOperator;

/** What a SELECT with no FROM reads: one row of no columns. */
public record OneRow() implements Plan.Leaf {
  @Override
  public List<Attribute> output() {
    return List.of();
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return this;
  }

  @Override
  public String describe() {
    return "OneRowRelation";
  }
}
