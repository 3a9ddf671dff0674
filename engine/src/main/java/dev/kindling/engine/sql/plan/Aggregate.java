package dev.kindling.engine.sql.plan;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One row for each key, or one in all if there are no keys: the keys, and then the aggregates.
 *
 * @param aggregates each names one {@link AggregateCall}
 */
public record Aggregate(List<Attribute> keys, List<Alias> aggregates, Plan input)
    implements Plan.Unary {
  public List<AggregateCall> calls() {
    return aggregates.stream().map(alias -> (AggregateCall) alias.definition()).toList();
  }

  @Override
  public List<Attribute> output() {
    return Trees.concat(keys, Named.attributes(aggregates));
  }

  @Override
  public Plan withInput(Plan other) {
    return new Aggregate(keys, aggregates, other);
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return new Aggregate(
        Mapping.attributes(keys, change), Mapping.aliases(aggregates, change), input);
  }

  @Override
  public String describe() {
    return "Aggregate "
        + (keys.isEmpty() ? "" : keys + ", ")
        + ExprText.listInPlan(Trees.concat(keys, aggregates));
  }
}
