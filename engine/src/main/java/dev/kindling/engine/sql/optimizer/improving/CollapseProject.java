package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Substitution;
import dev.kindling.engine.sql.plan.Trees;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Two projections become one, unless that would compute something twice. */
public final class CollapseProject implements Rule {
  @Override
  public String purpose() {
    return "Merges neighbouring projections into one.";
  }

  @Override
  public Walk walk() {
    return Walk.BOTTOM_UP;
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (!(plan instanceof Project(List<Named> upper, Project(List<Named> lower, Plan input)))) {
      return Optional.empty();
    }
    Map<Expr, Integer> uses = new HashMap<>();
    upper.forEach(
        column ->
            column.forEach(
                node -> {
                  if (node instanceof Attribute) {
                    uses.merge(node, 1, Integer::sum);
                  }
                }));
    if (!lower.stream()
        .allMatch(
            column -> canInline(column.definition(), uses.getOrDefault(column.toAttribute(), 0)))) {
      return Optional.empty();
    }
    var inlining = Substitution.inlining(lower);
    List<Named> merged = Trees.mapped(upper, inlining::apply);
    return merged.stream().allMatch(Toolbox::isSmall)
        ? Optional.of(new Project(merged, input))
        : Optional.empty();
  }

  private static boolean canInline(Expr definition, int uses) {
    return uses == 0
        || definition instanceof Attribute
        || definition instanceof Literal
        || (uses == 1 && definition.isDeterministic());
  }
}
