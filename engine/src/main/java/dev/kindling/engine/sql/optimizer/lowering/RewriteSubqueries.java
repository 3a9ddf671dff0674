package dev.kindling.engine.sql.optimizer.lowering;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Split;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.Generate;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.OneRow;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Subquery;
import dev.kindling.engine.sql.plan.Substitution;
import dev.kindling.engine.sql.plan.Trees;
import java.util.List;
import java.util.Optional;

/** Replaces lateral joins, and all subqueries but plain values, with ordinary joins. */
public final class RewriteSubqueries implements Rule {
  @Override
  public String purpose() {
    return "Turns subqueries into joins, so that none runs once for each row.";
  }

  @Override
  public Walk walk() {
    return Walk.BOTTOM_UP;
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (plan instanceof Join join && join.lateral()) {
      return Optional.of(
          Toolbox.narrowed(
              plan.output(),
              lateral(join, tools).transformUp(node -> rewrite(node, tools).orElse(node))));
    }
    if (plan.expressions().stream().noneMatch(SubqueryJoins::needsJoin)) {
      return Optional.empty();
    }
    Plan joined =
        switch (plan) {
          case Filter filter -> filter(filter, tools);
          case Join join -> inCondition(join, tools);
          default -> {
            var joins = new SubqueryJoins(plan.inputs().getFirst(), tools);
            Plan node =
                plan.mapExpressions(
                    expr -> joins.valueOf(SubqueryJoins.withNegationsInside(expr, tools)));
            yield node.withInputs(List.of(joins.plan()));
          }
        };
    return Optional.of(Toolbox.narrowed(plan.output(), joined));
  }

  private static Plan filter(Filter filter, Toolbox tools) {
    Split split =
        Split.of(
            SubqueryJoins.withNegationsInside(filter.condition(), tools), SubqueryJoins::needsJoin);
    var joins = new SubqueryJoins(tools.filter(split.rest(), filter.input()), tools);
    split.taken().forEach(joins::keep);
    return joins.plan();
  }

  private static Plan inCondition(Join join, Toolbox tools) {
    if (join.type().isInner()) {
      return filter(new Filter(join.condition(), join.withCondition(Literal.TRUE)), tools);
    }
    var left = new SubqueryJoins(join.left(), tools);
    var right = new SubqueryJoins(join.right(), tools);
    Expr condition =
        join.condition()
            .replace(
                node -> {
                  if (!SubqueryJoins.needsJoin(node)) {
                    return node;
                  }
                  if (Toolbox.canMoveTo(join.left(), node)
                      || Toolbox.canMoveTo(join.right(), node)) {
                    return (Toolbox.canMoveTo(join.left(), node) ? left : right).exactValueOf(node);
                  }
                  if (node instanceof Subquery) {
                    throw QueryException.analysis(
                        "UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.UNSUPPORTED_CORRELATED_EXPRESSION_IN_JOIN_CONDITION",
                        "A subquery in this join's condition can read only one of its sides.");
                  }
                  return null;
                });
    return join.with(join.type(), left.plan(), right.plan(), condition);
  }

  private static Plan lateral(Join join, Toolbox tools) {
    Optional<Plan> grafted =
        join.type().isInner() ? graft(join.right(), join.left()) : Optional.empty();
    if (grafted.isPresent()) {
      return tools.filter(List.of(join.condition()), grafted.get());
    }
    Uncorrelated right = Uncorrelated.of(join.right(), join.left(), tools);
    return Join.of(
        join.type(),
        join.left(),
        right.plan(),
        tools.and(Trees.concat(right.conditions(), List.of(join.condition()))));
  }

  /** What only computes from the left row needs no join. */
  private static Optional<Plan> graft(Plan right, Plan left) {
    if (right instanceof OneRow) {
      return Optional.of(left);
    }
    Plan local = right.mapExpressions(Substitution::withoutOuter);
    return switch (local) {
      case Project project ->
          graft(project.input(), left)
              .map(below -> new Project(Trees.concat(left.output(), project.columns()), below));
      case Generate _, Filter _ ->
          graft(local.inputs().getFirst(), left).map(below -> local.withInputs(List.of(below)));
      default -> Optional.empty();
    };
  }
}
