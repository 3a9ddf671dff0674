package dev.kindling.engine.sql.plan;

import java.util.List;
import java.util.function.UnaryOperator;

/** Repeats each row for the rows that a generator makes of it, and appends those. */
public record Generate(GeneratorCall generator, List<Attribute> generated, Plan input)
    implements Plan.Unary {
  @Override
  public List<Attribute> output() {
    return Trees.concat(input.output(), generated);
  }

  @Override
  public Plan withInput(Plan other) {
    return new Generate(generator, generated, other);
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return new Generate(
        (GeneratorCall) change.apply(generator), Mapping.attributes(generated, change), input);
  }

  @Override
  public String describe() {
    return "Generate " + ExprText.inPlan(generator) + ", " + generator.outer() + ", " + generated;
  }
}
