package dev.kindling.engine.sql.plan;

import java.util.List;
import java.util.function.UnaryOperator;

/** Keeps one row for each key. The optimizer makes it an {@link Aggregate}. */
public record Deduplicate(List<Attribute> keys, Plan input) implements Plan.Unary {
  @Override
  public Plan withInput(Plan other) {
    return new Deduplicate(keys, other);
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return new Deduplicate(Mapping.attributes(keys, change), input);
  }

  @Override
  public String describe() {
    return "Deduplicate " + keys;
  }
}
