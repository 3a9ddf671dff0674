package dev.kindling.engine.sql.plan;

import java.util.List;
import java.util.function.UnaryOperator;

/** Sorts all rows if it is global, and otherwise those of each partition. */
public record Sort(List<SortOrder> orders, boolean global, Plan input) implements Plan.Unary {
  @Override
  public Plan withInput(Plan other) {
    return new Sort(orders, global, other);
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return new Sort(SortOrder.mapKeys(orders, change), global, input);
  }

  @Override
  public String describe() {
    return "Sort " + ExprText.ordersInPlan(orders) + ", " + global;
  }
}
