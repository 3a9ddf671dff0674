package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.LocalRelation;
import dev.kindling.engine.sql.plan.Plan;
import java.util.List;
import java.util.Optional;

/** Removes a filter whose outcome is known. */
public final class PruneFilters implements Rule {
  @Override
  public String purpose() {
    return "Removes a filter that keeps every row, and all that lies below one that keeps none.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (plan instanceof Filter(Literal condition, Plan input)) {
      return Optional.of(
          condition.equals(Literal.TRUE) ? input : new LocalRelation(input.output(), List.of()));
    }
    return Optional.empty();
  }
}
