package dev.kindling.engine.sql.optimizer.lowering;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.SubqueryAlias;
import java.util.Optional;

/** Drops the names of tables. */
public final class EliminateSubqueryAliases implements Rule {
  @Override
  public String purpose() {
    return "Drops the names of tables and views, since every column is resolved.";
  }

  @Override
  public Walk walk() {
    return Walk.BOTTOM_UP;
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    return plan instanceof SubqueryAlias alias ? Optional.of(alias.input()) : Optional.empty();
  }
}
