package dev.kindling.engine.sql.plan;

import java.time.Instant;
import java.util.function.UnaryOperator;

/**
 * Where expressions are computed.
 *
 * @param queryStart what {@code current_timestamp} gives throughout a query
 * @param copies gives this task's own copy of the user's code
 */
public record EvalContext(int partition, Instant queryStart, UnaryOperator<Object> copies) {
  /** While a query is planned. */
  public static EvalContext onDriver(Instant queryStart) {
    return new EvalContext(0, queryStart, UnaryOperator.identity());
  }

  @SuppressWarnings("unchecked")
  public <T> T own(T userCode) {
    return (T) copies.apply(userCode);
  }
}
