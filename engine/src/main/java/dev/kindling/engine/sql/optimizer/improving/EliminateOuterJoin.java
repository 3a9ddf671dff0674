package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.NullRejection;
import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.plan.Plan;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;

/** An outer join need not pad rows that the filter above would drop. */
public final class EliminateOuterJoin implements Rule {
  @Override
  public String purpose() {
    return "Makes an outer join an inner one, where a filter drops its unmatched rows anyway.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (!(plan instanceof Filter(Expr condition, Join join))
        || !Set.of(JoinType.LEFT, JoinType.RIGHT, JoinType.FULL).contains(join.type())) {
      return Optional.empty();
    }
    Set<Attribute> required = NullRejection.requiredBy(condition);
    boolean keepsLeft =
        join.type().keepsUnmatchedLeft() && Collections.disjoint(required, join.right().output());
    boolean keepsRight =
        join.type().keepsUnmatchedRight() && Collections.disjoint(required, join.left().output());
    JoinType type = typeThatKeeps(keepsLeft, keepsRight);
    return type == join.type()
        ? Optional.empty()
        : Optional.of(
            new Filter(condition, join.with(type, join.left(), join.right(), join.condition())));
  }

  private static JoinType typeThatKeeps(boolean left, boolean right) {
    if (left) {
      return right ? JoinType.FULL : JoinType.LEFT;
    }
    return right ? JoinType.RIGHT : JoinType.INNER;
  }
}
