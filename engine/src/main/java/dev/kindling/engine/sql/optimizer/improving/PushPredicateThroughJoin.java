package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Split;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Trees;
import java.util.List;
import java.util.Optional;

/**
 * Moves conditions from above a join, and from its own condition, to the side that they are about.
 */
public final class PushPredicateThroughJoin implements Rule {
  @Override
  public String purpose() {
    return "Filters each side before a join, and makes what compares the sides its condition.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    return switch (plan) {
      case Filter(Expr condition, Join join) -> fromAbove(condition, join, tools);
      case Join join -> fromCondition(join, tools);
      default -> Optional.empty();
    };
  }

  /** A side that may be padded with nulls cannot be filtered first. */
  private static Optional<Plan> fromAbove(Expr condition, Join join, Toolbox tools) {
    JoinType type = join.type();
    Split left =
        Split.of(
            condition, part -> !type.keepsUnmatchedRight() && Toolbox.canMoveTo(join.left(), part));
    Split right =
        Split.of(
            left.rest(),
            part ->
                !type.keepsUnmatchedLeft()
                    && type.hasRightColumns()
                    && Toolbox.canMoveTo(join.right(), part));
    Split both = Split.of(right.rest(), part -> type.isInner() && part.isDeterministic());
    if (left.taken().isEmpty() && right.taken().isEmpty() && both.taken().isEmpty()) {
      return Optional.empty();
    }
    Expr joinCondition = tools.and(Trees.concat(List.of(join.condition()), both.taken()));
    return Optional.of(
        tools.filter(
            both.rest(),
            join.with(
                type,
                tools.filter(left.taken(), join.left()),
                tools.filter(right.taken(), join.right()),
                joinCondition)));
  }

  /** A side whose unmatched rows are kept cannot be filtered first. */
  private static Optional<Plan> fromCondition(Join join, Toolbox tools) {
    JoinType type = join.type();
    Split left =
        Split.of(
            join.condition(),
            part -> !type.keepsUnmatchedLeft() && Toolbox.canMoveTo(join.left(), part));
    Split right =
        Split.of(
            left.rest(),
            part -> !type.keepsUnmatchedRight() && Toolbox.canMoveTo(join.right(), part));
    if (left.taken().isEmpty() && right.taken().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        join.with(
            type,
            tools.filter(left.taken(), join.left()),
            tools.filter(right.taken(), join.right()),
            tools.and(right.rest())));
  }
}
