package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.operator.Sorter;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;

/** Sorts each partition. If it is global, those are ranges. */
public record SortExec(List<SortOrder> orders, boolean global) implements Operator {
  @Override
  public String name() {
    return "Sort";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return ExprText.ordersInPlan(orders) + ", " + global + ", 0";
  }

  @Override
  public Layout layout(List<PhysicalPlan> inputs) {
    return inputs.getFirst().layout().sortedBy(orders);
  }

  @Override
  public Need need(int input) {
    return global && !orders.isEmpty()
        ? new Need(Need.Kind.RANGED, orders, List.of())
        : Need.NOTHING;
  }

  @Override
  public List<Expr> expressions() {
    return SortOrder.keys(orders);
  }

  @Override
  public Object parameters() {
    return orders.stream().map(SortOrder::direction).toList();
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    return lowering.pipe(
        node,
        (inputs, space) ->
            Sorter.sort(inputs.getFirst(), space.order(orders, node.output()), space.memory()));
  }
}
