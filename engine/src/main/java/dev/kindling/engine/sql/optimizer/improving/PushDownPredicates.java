package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Split;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.Generate;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Repartition;
import dev.kindling.engine.sql.plan.Sort;
import dev.kindling.engine.sql.plan.Substitution;
import dev.kindling.engine.sql.plan.Union;
import dev.kindling.engine.sql.plan.Window;
import dev.kindling.engine.sql.type.SqlType;
import java.util.List;
import java.util.Optional;

/** Moves a filter below the operator under it. */
public final class PushDownPredicates implements Rule {
  @Override
  public String purpose() {
    return "Filters as early as possible, so that later operators get fewer rows.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (!(plan instanceof Filter(Expr condition, Plan input))
        || !input.expressions().stream().allMatch(Expr::isDeterministic)) {
      return Optional.empty();
    }
    Split movable = Split.of(condition, part -> part.isDeterministic() && canPass(part, input));
    if (movable.taken().isEmpty()) {
      return Optional.empty();
    }
    Expr moved = tools.and(movable.taken());
    Plan below =
        switch (input) {
          case Filter earlier ->
              pushed(tools.and(List.of(earlier.condition(), moved)), earlier.input(), tools);
          case Project project ->
              project.withInput(
                  new Filter(
                      Substitution.inlining(project.columns()).apply(moved), project.input()));
          case Union union ->
              union.mapInputs(
                  branch ->
                      new Filter(
                          Substitution.of(union.output(), branch.output()).apply(moved), branch));
          default -> input.mapInputs(rows -> new Filter(moved, rows));
        };
    return Optional.of(tools.filter(movable.rest(), below));
  }

  private Plan pushed(Expr condition, Plan input, Toolbox tools) {
    Plan filter = new Filter(condition, input);
    return rewrite(filter, tools).orElse(filter);
  }

  private static boolean canPass(Expr condition, Plan operator) {
    return switch (operator) {
      case Filter _, Union _, Sort _, Repartition _ -> true;
      case Project project ->
          Toolbox.isSmall(Substitution.inlining(project.columns()).apply(condition));
      case Aggregate aggregate ->
          !aggregate.keys().isEmpty() && areExact(condition, aggregate.keys());
      case Window window -> areExact(condition, window.partitionBy());
      case Generate generate -> Toolbox.canMoveTo(generate.input(), condition);
      default -> false;
    };
  }

  /** One group has both 0.0 and -0.0, which a condition might tell apart. */
  private static boolean areExact(Expr condition, List<? extends Expr> keys) {
    return condition.references().stream()
        .allMatch(column -> keys.contains(column) && !column.type().contains(SqlType::isFloating));
  }
}
