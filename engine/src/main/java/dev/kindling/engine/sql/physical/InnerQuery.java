package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Call;

/** A query that runs on behalf of an operator: a subquery, or what fills a cache. */
public interface InnerQuery {
  /** The line above its plan. */
  String heading();

  PhysicalPlan plan();

  /** Does what must be done before the operator's tasks start. */
  void prepare(Call action);
}
