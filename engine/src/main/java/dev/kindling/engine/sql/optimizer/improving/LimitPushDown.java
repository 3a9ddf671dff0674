package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.plan.Limit;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.plan.Union;
import java.util.Optional;

/** Repeats a partition's limit below an operator that needs no more rows than it gives. */
public final class LimitPushDown implements Rule {
  @Override
  public String purpose() {
    return "Stops reading early below a union or an outer join that a limit follows.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (!(plan instanceof Limit limit) || limit.global()) {
      return Optional.empty();
    }
    Plan below = pushed(limit.input(), limit.rows());
    return Trees.same(below, limit.input())
        ? Optional.empty()
        : Optional.of(limit.withInput(below));
  }

  private static Plan pushed(Plan plan, int rows) {
    return switch (plan) {
      case Union _ -> plan.mapInputs(branch -> limited(branch, rows));
      case Project _ -> plan.mapInputs(input -> pushed(input, rows));
      case Join join when join.type() == JoinType.LEFT ->
          join.mapInputs(side -> Trees.same(side, join.left()) ? limited(side, rows) : side);
      case Join join when join.type() == JoinType.RIGHT ->
          join.mapInputs(side -> Trees.same(side, join.right()) ? limited(side, rows) : side);
      default -> plan;
    };
  }

  private static Plan limited(Plan plan, int rows) {
    return plan instanceof Limit limit && limit.rows() <= rows
        ? plan
        : new Limit(rows, false, plan);
  }
}
