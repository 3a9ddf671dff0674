package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.LocalRelation;
import dev.kindling.engine.sql.plan.MapRows;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Repartition;
import dev.kindling.engine.sql.plan.Union;
import java.util.List;
import java.util.Optional;

/** Replaces what is certain to give no rows. */
public final class PropagateEmptyRelation implements Rule {
  @Override
  public String purpose() {
    return "Drops operators that can give no rows, since their input has none.";
  }

  @Override
  public Walk walk() {
    return Walk.BOTTOM_UP;
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    boolean empty =
        switch (plan) {
          case Aggregate aggregate -> !aggregate.keys().isEmpty() && isEmpty(aggregate.input());
          case MapRows _ -> false;
          case Plan.Unary unary -> isEmpty(unary.input());
          case Join join ->
              (isEmpty(join.left()) && !join.type().keepsUnmatchedRight())
                  || (isEmpty(join.right()) && !join.type().keepsUnmatchedLeft());
          case Union union -> union.inputs().stream().allMatch(PropagateEmptyRelation::isEmpty);
          default -> false;
        };
    // A repartitioning still decides how many partitions there are.
    return empty && !(plan instanceof Repartition)
        ? Optional.of(new LocalRelation(plan.output(), List.of()))
        : Optional.empty();
  }

  private static boolean isEmpty(Plan plan) {
    return plan instanceof LocalRelation local && local.rowCount() == 0;
  }
}
