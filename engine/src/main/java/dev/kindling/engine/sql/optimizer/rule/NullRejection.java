package dev.kindling.engine.sql.optimizer.rule;

import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Conditions;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Operation;
import java.util.LinkedHashSet;
import java.util.Set;

/** Tells which columns must have a value for a condition to be true. */
public final class NullRejection {
  private NullRejection() {}

  public static Set<Attribute> requiredBy(Expr condition) {
    Set<Attribute> columns = new LinkedHashSet<>();
    for (Expr part : Conditions.conjuncts(condition)) {
      addSpreading(
          part instanceof Apply test && test.is("isnotnull") ? test.argument(0) : part, columns);
    }
    return columns;
  }

  /** The columns whose null makes the whole expression null. */
  private static void addSpreading(Expr expr, Set<Attribute> columns) {
    if (expr instanceof Attribute column) {
      columns.add(column);
    } else if (expr instanceof Apply call && call.operation().has(Operation.Trait.STRICT)) {
      call.arguments().forEach(argument -> addSpreading(argument, columns));
    }
  }
}
