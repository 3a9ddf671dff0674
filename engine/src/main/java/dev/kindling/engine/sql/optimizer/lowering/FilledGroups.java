package dev.kindling.engine.sql.optimizer.lowering;

import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Trees;
import java.util.ArrayList;
import java.util.List;

/**
 * Rows, each joined with its group. Where there is none, the aggregates are those of no rows, so a
 * count is 0 and not null.
 *
 * @param aggregates the groups' columns under their own ids, computed from the join
 */
record FilledGroups(Join join, List<Alias> aggregates) {
  static FilledGroups of(Plan rows, Aggregate groups, List<Expr> conditions, Toolbox tools) {
    List<Alias> computed =
        groups.aggregates().stream()
            .map(column -> Alias.fresh(column.definition(), column.name()))
            .toList();
    Plan right = new Aggregate(groups.keys(), computed, groups.input());
    Alias found = Alias.fresh(Literal.TRUE, "alwaysTrue");
    List<Alias> filled = new ArrayList<>();
    for (Alias column : groups.aggregates()) {
      Literal empty = tools.ofNoRows((AggregateCall) column.definition());
      Expr value = computed.get(filled.size()).toAttribute().withNullable(true);
      filled.add(
          Alias.as(
              empty.value() == null
                  ? value
                  : tools.call(
                      "if",
                      tools.call("isnull", found.toAttribute().withNullable(true)),
                      empty,
                      value),
              column));
    }
    return new FilledGroups(
        Join.of(
            JoinType.LEFT,
            rows,
            new Project(Trees.concat(right.output(), List.of(found)), right),
            tools.and(conditions)),
        filled);
  }
}
