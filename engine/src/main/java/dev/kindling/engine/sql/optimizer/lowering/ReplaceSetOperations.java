package dev.kindling.engine.sql.optimizer.lowering;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Deduplicate;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.SetOperation;
import java.util.List;
import java.util.Optional;

/** INTERSECT is a semi join, and EXCEPT an anti join, in which null matches null. */
public final class ReplaceSetOperations implements Rule {
  @Override
  public String purpose() {
    return "Turns INTERSECT into a semi join, and EXCEPT into an anti join.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (!(plan instanceof SetOperation(boolean intersect, boolean all, Plan left, Plan right))) {
      return Optional.empty();
    }
    // With ALL, the third copy of a row matches only a third copy.
    Plan first = all ? tools.numbered(left.output(), List.of(), left) : left;
    Plan second = all ? tools.numbered(right.output(), List.of(), right) : right;
    Join join =
        Join.of(
            intersect ? JoinType.SEMI : JoinType.ANTI,
            first,
            second,
            tools.and(tools.alike(first.output(), second.output())));
    return Optional.of(
        all ? Project.of(left.output(), join) : new Deduplicate(left.output(), join));
  }
}
