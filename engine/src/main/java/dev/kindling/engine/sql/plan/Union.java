package dev.kindling.engine.sql.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The rows of all inputs, whose types agree but for nullability. It has the first one's column ids.
 */
public record Union(List<Plan> inputs) implements Plan {
  @Override
  public List<Attribute> output() {
    List<Attribute> columns = new ArrayList<>(inputs.getFirst().output());
    for (Plan input : inputs.subList(1, inputs.size())) {
      List<Attribute> others = input.output();
      for (int i = 0; i < columns.size(); i++) {
        columns.set(
            i, columns.get(i).withNullable(columns.get(i).nullable() || others.get(i).nullable()));
      }
    }
    return columns;
  }

  @Override
  public Plan withInputs(List<Plan> others) {
    return new Union(others);
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return this;
  }

  @Override
  public String describe() {
    return "Union false, false";
  }
}
