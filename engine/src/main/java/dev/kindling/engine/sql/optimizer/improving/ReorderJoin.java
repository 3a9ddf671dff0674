package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Conditions;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Keeps the order in which tables are written, but passes over one that nothing connects yet. */
public final class ReorderJoin implements Rule {
  @Override
  public String purpose() {
    return "Joins tables in an order in which each join has a condition.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    List<Plan> tables = new ArrayList<>();
    List<Expr> conditions = new ArrayList<>();
    flatten(plan, tables, conditions);
    if (tables.size() < 3) {
      return Optional.empty();
    }
    List<Plan> pending = new ArrayList<>(tables);
    Plan joined = pending.removeFirst();
    boolean reordered = false;
    while (!pending.isEmpty()) {
      int next = firstConnected(joined, pending, conditions);
      reordered |= next > 0;
      joined = Join.of(JoinType.INNER, joined, pending.remove(next), Literal.TRUE);
    }
    return reordered
        ? Optional.of(Project.of(plan.output(), tools.filter(conditions, joined)))
        : Optional.empty();
  }

  private static void flatten(Plan plan, List<Plan> tables, List<Expr> conditions) {
    if (plan instanceof Join join
        && join.type().isInner()
        && join.hints().equals(Join.Hints.NONE)) {
      flatten(join.left(), tables, conditions);
      tables.add(join.right());
      conditions.addAll(Conditions.conjuncts(join.condition()));
    } else if (plan instanceof Filter(Expr condition, Join join) && condition.isDeterministic()) {
      flatten(join, tables, conditions);
      conditions.addAll(Conditions.conjuncts(condition));
    } else {
      tables.add(plan);
    }
  }

  private static int firstConnected(Plan joined, List<Plan> candidates, List<Expr> conditions) {
    List<Attribute> present = joined.output();
    for (int i = 0; i < candidates.size(); i++) {
      List<Attribute> offered = candidates.get(i).output();
      for (Expr condition : conditions) {
        Set<Attribute> read = condition.references();
        if (read.removeAll(present) && !read.isEmpty() && offered.containsAll(read)) {
          return i;
        }
      }
    }
    return 0;
  }
}
