package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.Limit;
import dev.kindling.engine.sql.plan.LocalRelation;
import dev.kindling.engine.sql.plan.OneRow;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Range;
import dev.kindling.engine.sql.plan.Repartition;
import dev.kindling.engine.sql.plan.Sort;
import dev.kindling.engine.sql.plan.Window;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Removes a limit that cannot bite. */
public final class EliminateLimits implements Rule {
  @Override
  public String purpose() {
    return "Merges stacked limits, and removes one whose input has no more rows anyway.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (!(plan
            instanceof
            Limit(int rows, boolean global, Limit(int _, boolean innerGlobal, Plan input)))
        || !global
        || innerGlobal) {
      return Optional.empty();
    }
    if (rows == 0) {
      return Optional.of(new LocalRelation(plan.output(), List.of()));
    }
    if (mostRows(input) <= rows) {
      return Optional.of(input);
    }
    return input instanceof Limit(int _, boolean alsoGlobal, Limit local) && alsoGlobal
        ? Optional.of(Limit.of(rows, local.input()))
        : Optional.empty();
  }

  private static long mostRows(Plan plan) {
    return switch (plan) {
      case OneRow _ -> 1;
      case LocalRelation local -> local.rowCount();
      case Range range -> range.rowCount().min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
      case Aggregate aggregate -> aggregate.keys().isEmpty() ? 1 : mostRows(aggregate.input());
      case Limit limit when limit.global() -> limit.rows();
      case Project _, Filter _, Sort _, Window _, Repartition _ ->
          mostRows(plan.inputs().getFirst());
      default -> Long.MAX_VALUE;
    };
  }
}
