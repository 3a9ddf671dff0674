package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import java.util.List;

/**
 * What one operator does for one aggregate.
 *
 * @param state the columns of its partial results
 * @param merges whether it reads partial results, and not rows
 * @param finishes whether it gives the result, and not a partial one
 */
public record AggregateStep(
    AggregateCall call, Attribute result, List<Attribute> state, boolean merges, boolean finishes) {

  /** The step that reads rows and gives partial results. */
  public static AggregateStep first(Alias aggregate) {
    var call = (AggregateCall) aggregate.definition();
    List<Attribute> state =
        call.aggregation().stateTypes().stream()
            .map(type -> Attribute.fresh(call.aggregation().name(), type, true))
            .toList();
    return new AggregateStep(call, aggregate.toAttribute(), state, false, false);
  }

  public AggregateStep merging(boolean toResult) {
    return new AggregateStep(call, result, state, true, toResult);
  }

  public AggregateStep finishing() {
    return new AggregateStep(call, result, state, merges, true);
  }

  public List<? extends Expr> reads() {
    return merges ? state : call.arguments();
  }

  public List<Attribute> writes() {
    return finishes ? List.of(result) : state;
  }
}
