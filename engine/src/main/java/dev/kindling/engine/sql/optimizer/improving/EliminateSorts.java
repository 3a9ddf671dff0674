package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Repartition;
import dev.kindling.engine.sql.plan.Sort;
import dev.kindling.engine.sql.plan.Trees;
import java.util.Optional;
import java.util.Set;

/** Removes a sort whose order nobody sees. */
public final class EliminateSorts implements Rule {
  private static final Set<String> BLIND_TO_ORDER = Set.of("count", "min", "max", "sum", "avg");

  @Override
  public String purpose() {
    return "Removes a sort whose order is lost, or does not matter, further up.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (plan instanceof Sort sort
        && sort.orders().stream().allMatch(order -> order.key() instanceof Literal)) {
      return Optional.of(sort.input());
    }
    boolean losesOrder =
        switch (plan) {
          case Sort sort -> sort.global();
          case Join _ -> true;
          case Aggregate aggregate ->
              aggregate.calls().stream()
                  .allMatch(
                      call ->
                          BLIND_TO_ORDER.contains(call.aggregation().name())
                              && !call.type().isFloating());
          default -> false;
        };
    return losesOrder
        ? Optional.of(plan.mapInputs(EliminateSorts::unsorted))
            .filter(after -> !Trees.same(plan, after))
        : Optional.empty();
  }

  private static Plan unsorted(Plan plan) {
    return switch (plan) {
      case Sort sort -> unsorted(sort.input());
      case Project _, Filter _, Repartition _
          when plan.expressions().stream().allMatch(Expr::isDeterministic) ->
          plan.mapInputs(EliminateSorts::unsorted);
      default -> plan;
    };
  }
}
