package dev.kindling.engine.sql.optimizer.lowering;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Deduplicate;
import dev.kindling.engine.sql.plan.Limit;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Groups by the keys, and takes the first value of each other column. */
public final class ReplaceDeduplicateWithAggregate implements Rule {
  @Override
  public String purpose() {
    return "Removes duplicates by grouping.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (!(plan instanceof Deduplicate(List<Attribute> keys, Plan input))) {
      return Optional.empty();
    }
    if (keys.isEmpty()) {
      return Optional.of(Limit.of(1, input));
    }
    List<Alias> firsts = new ArrayList<>();
    List<Named> columns = new ArrayList<>();
    for (Attribute column : input.output()) {
      if (keys.contains(column)) {
        columns.add(column);
      } else {
        firsts.add(Alias.fresh(tools.call("first", column), column.name()));
        columns.add(Alias.as(firsts.getLast().toAttribute(), column));
      }
    }
    var groups = new Aggregate(keys.stream().distinct().toList(), firsts, input);
    return Optional.of(columns.equals(groups.output()) ? groups : new Project(columns, groups));
  }
}
