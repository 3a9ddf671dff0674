package dev.kindling.engine.sql.plan;

import java.util.List;
import java.util.function.UnaryOperator;

/** Makes one row of each projection, for each row. */
public record Expand(List<List<Expr>> projections, List<Attribute> output, Plan input)
    implements Plan.Unary {
  @Override
  public Plan withInput(Plan other) {
    return new Expand(projections, output, other);
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return new Expand(
        Trees.mapped(projections, projection -> Trees.mapped(projection, change)),
        Mapping.attributes(output, change),
        input);
  }

  @Override
  public String describe() {
    return "Expand " + projections.stream().map(ExprText::listInPlan).toList() + ", " + output;
  }
}
