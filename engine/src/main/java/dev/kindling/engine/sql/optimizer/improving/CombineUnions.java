package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Union;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Flattens unions of unions. Under one DISTINCT, those inside need none of their own. */
public final class CombineUnions implements Rule {
  @Override
  public String purpose() {
    return "Merges nested unions into one.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (isDistinctUnion(plan)) {
      return flattened(plan.inputs().getFirst(), true)
          .map(union -> plan.withInputs(List.of(union)));
    }
    return plan instanceof Union ? flattened(plan, false) : Optional.empty();
  }

  private static Optional<Plan> flattened(Plan union, boolean distinct) {
    List<Plan> branches = new ArrayList<>();
    for (Plan input : union.inputs()) {
      Plan inner = distinct && isDistinctUnion(input) ? input.inputs().getFirst() : input;
      branches.addAll(inner instanceof Union ? inner.inputs() : List.of(inner));
    }
    return branches.size() > union.inputs().size()
        ? Optional.of(new Union(branches))
        : Optional.empty();
  }

  private static boolean isDistinctUnion(Plan plan) {
    return plan instanceof Aggregate(List<Attribute> keys, List<Alias> aggregates, Union union)
        && aggregates.isEmpty()
        && keys.equals(union.output());
  }
}
