package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Repartition;
import dev.kindling.engine.sql.plan.Sort;
import java.util.Optional;

/** Of two moves in a row, only the second counts. */
public final class CollapseRepartition implements Rule {
  @Override
  public String purpose() {
    return "Drops a repartitioning that the next one undoes.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (!(plan instanceof Repartition upper)) {
      return Optional.empty();
    }
    boolean coalesces = upper.kind() == Repartition.Kind.COALESCE;
    return Optional.ofNullable(
        switch (upper.input()) {
          case Repartition lower when !coalesces -> upper.withInput(lower.input());
          case Repartition lower
              when lower.partitions().orElse(Integer.MAX_VALUE)
                  <= upper.partitions().orElseThrow() ->
              lower;
          case Repartition lower when lower.kind() == Repartition.Kind.COALESCE ->
              upper.withInput(lower.input());
          case Sort sort when sort.global() && !upper.keys().isEmpty() ->
              upper.withInput(sort.input());
          default -> null;
        });
  }
}
