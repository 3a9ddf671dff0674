package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.plan.Window;
import dev.kindling.engine.sql.plan.WindowCall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Moves window functions out of expressions, into operators below them. */
final class Windows {
  private Windows() {}

  /**
   * Functions of the same partitions and order share an operator. Some have their column already.
   */
  static Computed extract(Computed computed, Map<Expr, Attribute> named) {
    Map<List<List<?>>, List<Alias>> operators = new LinkedHashMap<>();
    Map<Expr, Attribute> columns = new HashMap<>();
    for (Expr expr : computed.exprs()) {
      expr.forEach(
          node -> {
            if (node instanceof WindowCall call
                && !columns.containsKey(call)
                && call.children().stream().noneMatch(Windows::occurIn)) {
              call.children().forEach(child -> Checks.rowWise(child, "A window"));
              Alias column =
                  named.containsKey(call)
                      ? Alias.as(call, named.get(call))
                      : Alias.fresh(call, "_we" + columns.size());
              columns.put(call, column.toAttribute());
              operators
                  .computeIfAbsent(
                      List.of(call.partitionBy(), call.orderBy()), _ -> new ArrayList<>())
                  .add(column);
            }
          });
    }
    if (columns.isEmpty()) {
      return computed;
    }
    Plan plan = computed.plan();
    for (List<Alias> functions : operators.values()) {
      plan = new Window(functions, plan);
    }
    return extract(
        new Computed(
            Trees.mapped(
                computed.exprs(),
                expr ->
                    expr.replace(node -> node instanceof WindowCall ? columns.get(node) : null)),
            plan),
        named);
  }

  static boolean occurIn(Expr expr) {
    return expr.anyMatch(WindowCall.class::isInstance);
  }
}
