package dev.kindling.engine.sql.optimizer.lowering;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Hinted;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.JoinHint;
import dev.kindling.engine.sql.plan.Plan;
import java.util.Optional;

/** Hands each hint to the nearest join above it. */
public final class EliminateResolvedHint implements Rule {
  @Override
  public String purpose() {
    return "Moves each hint to the join that it is meant for.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (plan instanceof Hinted(JoinHint _, Plan input)) {
      return rewrite(input, tools).or(() -> Optional.of(input));
    }
    if (plan instanceof Join join) {
      var hints = new Join.Hints(hintOf(join.left()), hintOf(join.right()));
      if (!hints.equals(Join.Hints.NONE)) {
        return Optional.of(
            new Join(
                join.type(),
                join.left(),
                join.right(),
                join.condition(),
                hints,
                join.exists(),
                false));
      }
    }
    return Optional.empty();
  }

  private static JoinHint hintOf(Plan side) {
    return switch (side) {
      case Hinted hinted -> hinted.hint();
      case Plan.Unary unary -> hintOf(unary.input());
      default -> JoinHint.NONE;
    };
  }
}
