package dev.kindling.engine.sql.optimizer.lowering;

import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Substitution;
import dev.kindling.engine.sql.plan.Trees;
import java.util.List;

/** A subquery that no longer reads the outer query, and the conditions on which it joins that. */
record Uncorrelated(Plan plan, List<Expr> conditions) {
  static Uncorrelated of(Plan subquery, Plan outer, Toolbox tools) {
    return new PullUp(tools)
        .from(subquery)
        .map(
            pulled ->
                new Uncorrelated(
                    pulled.plan(), Trees.mapped(pulled.conditions(), Substitution::withoutOuter)))
        .orElseGet(
            () ->
                new DomainJoin(List.copyOf(subquery.outerReferences()), outer, tools)
                    .around(subquery));
  }
}
