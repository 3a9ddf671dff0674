package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.operator.Windows;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.plan.WindowCall;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;

/** Appends functions over windows that all partition and order alike. */
public record WindowExec(List<Alias> expressions) implements Operator {
  @Override
  public String name() {
    return "Window";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    WindowCall first = calls().getFirst();
    return ExprText.listInPlan(expressions)
        + (first.partitionBy().isEmpty() ? "" : ", " + ExprText.listInPlan(first.partitionBy()))
        + (first.orderBy().isEmpty() ? "" : ", " + ExprText.ordersInPlan(first.orderBy()));
  }

  @Override
  public List<Attribute> output(List<PhysicalPlan> inputs) {
    return Trees.concat(inputs.getFirst().output(), Named.attributes(expressions));
  }

  @Override
  public Need need(int input) {
    WindowCall first = calls().getFirst();
    return Need.of(Need.Kind.CLUSTERED, first.partitionBy())
        .sortedBy(Trees.concat(SortOrder.allAscending(first.partitionBy()), first.orderBy()));
  }

  @Override
  public Object parameters() {
    return List.of();
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    return lowering.pipe(
        node,
        (inputs, space) ->
            Windows.append(inputs.getFirst(), calls(), node.input().output(), space));
  }

  private List<WindowCall> calls() {
    return expressions.stream().map(alias -> (WindowCall) alias.definition()).toList();
  }
}
