package dev.kindling.engine.sql.optimizer;

import dev.kindling.engine.sql.plan.Plan;
import java.util.List;

/** A plan that can be executed, and how the rules got there. */
public record Optimized(Plan plan, List<Step> steps) {
  /** One rule's pass over the whole plan, which changed it. */
  public record Step(String rule, String purpose, Plan after) {}
}
