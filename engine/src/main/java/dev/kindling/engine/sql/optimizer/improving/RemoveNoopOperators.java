package dev.kindling.engine.sql.optimizer.improving;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Offset;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import java.util.List;
import java.util.Optional;

/** Removes what changes nothing. */
public final class RemoveNoopOperators implements Rule {
  @Override
  public String purpose() {
    return "Removes operators that pass their input on unchanged.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    return switch (plan) {
      case Project(List<Named> columns, Plan input) when columns.equals(input.output()) ->
          Optional.of(input);
      case Offset(int rows, Plan input) when rows == 0 -> Optional.of(input);
      default -> Optional.empty();
    };
  }
}
