package dev.kindling.engine.sql.plan;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Appends columns that are computed over windows.
 *
 * @param functions each names one {@link WindowCall}; all partition and order alike
 */
public record Window(List<Alias> functions, Plan input) implements Plan.Unary {
  public List<WindowCall> calls() {
    return functions.stream().map(alias -> (WindowCall) alias.definition()).toList();
  }

  public List<Expr> partitionBy() {
    return calls().getFirst().partitionBy();
  }

  public List<SortOrder> orderBy() {
    return calls().getFirst().orderBy();
  }

  @Override
  public List<Attribute> output() {
    return Trees.concat(input.output(), Named.attributes(functions));
  }

  @Override
  public Plan withInput(Plan other) {
    return new Window(functions, other);
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return new Window(Mapping.aliases(functions, change), input);
  }

  @Override
  public String describe() {
    return "Window "
        + ExprText.listInPlan(functions)
        + (partitionBy().isEmpty() ? "" : ", " + ExprText.listInPlan(partitionBy()))
        + (orderBy().isEmpty() ? "" : ", " + ExprText.ordersInPlan(orderBy()));
  }
}
