package dev.kindling.visualizers.picture;

import dev.kindling.profile.plan.LogicalPlans;
import dev.kindling.profile.plan.PlanTree;
import dev.kindling.profile.plan.QueryPlans;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One point on a query's way from its text to its physical plan.
 *
 * @param step in the optimized stage, the rule that has just been applied, counted from 0
 */
public record PlanMoment(Stage stage, OptionalInt step) {
  /** The four forms of a query. */
  public enum Stage {
    PARSED,
    ANALYZED,
    OPTIMIZED,
    PHYSICAL
  }

  /** The end of a stage. */
  public static PlanMoment of(Stage stage) {
    return new PlanMoment(stage, OptionalInt.empty());
  }

  /** Just after a rule. */
  public static PlanMoment afterRule(int step) {
    return new PlanMoment(Stage.OPTIMIZED, OptionalInt.of(step));
  }

  /** The furthest that is known of a query. */
  public static PlanMoment last(QueryPlans plans) {
    return of(plans.physical().size() > 0 ? Stage.PHYSICAL : Stage.ANALYZED);
  }

  /** The rule that has just been applied, if this query has such a step. */
  public Optional<LogicalPlans.Step> ruleIn(QueryPlans plans) {
    List<LogicalPlans.Step> steps = plans.logical().steps();
    return step.stream().filter(place -> place < steps.size()).mapToObj(steps::get).findFirst();
  }

  /** The plan at this point. */
  public PlanTree treeIn(QueryPlans plans) {
    return switch (stage) {
      case PARSED -> plans.logical().parsed();
      case ANALYZED -> plans.logical().analyzed();
      case OPTIMIZED ->
          ruleIn(plans).map(LogicalPlans.Step::after).orElse(plans.logical().optimized());
      case PHYSICAL -> plans.physical();
    };
  }
}
