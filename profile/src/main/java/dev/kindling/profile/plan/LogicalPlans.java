package dev.kindling.profile.plan;

import java.util.List;

/**
 * A query on its way from what was written to what the planner is given.
 *
 * @param steps the first rules that changed it, if the engine tells them
 * @param laterSteps how many more there were
 */
public record LogicalPlans(
    PlanTree parsed, PlanTree analyzed, List<Step> steps, int laterSteps, PlanTree optimized) {
  public static final int MAX_STEPS = 40;

  /** An event log has only physical plans. */
  public static final LogicalPlans NONE =
      new LogicalPlans(PlanTree.NONE, PlanTree.NONE, List.of(), 0, PlanTree.NONE);

  /** One pass of an optimizer's rule. */
  public record Step(String rule, String purpose, PlanTree after) {}

  /** The plan that a step was given. */
  public PlanTree before(int step) {
    return step == 0 ? analyzed : steps.get(step - 1).after();
  }
}
