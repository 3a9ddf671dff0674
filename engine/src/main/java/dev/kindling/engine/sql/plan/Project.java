package dev.kindling.engine.sql.plan;

import java.util.List;
import java.util.function.UnaryOperator;

/** Computes columns, row by row. */
public record Project(List<Named> columns, Plan input) implements Plan.Unary {
  public static Project of(List<? extends Named> columns, Plan input) {
    return new Project(List.copyOf(columns), input);
  }

  @Override
  public List<Attribute> output() {
    return Named.attributes(columns);
  }

  @Override
  public Plan withInput(Plan other) {
    return new Project(columns, other);
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return new Project(Trees.mapped(columns, column -> Named.rewrite(column, change)), input);
  }

  @Override
  public String describe() {
    return columns.isEmpty() ? "Project" : "Project " + ExprText.listInPlan(columns);
  }
}
