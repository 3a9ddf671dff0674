package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;

/** Computes columns. */
public record ProjectExec(List<Named> expressions) implements Operator {
  @Override
  public String name() {
    return "Project";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return expressions.isEmpty() ? "" : ExprText.listInPlan(expressions);
  }

  @Override
  public List<String> details(PhysicalPlan node) {
    return List.of(Details.of("Output", expressions), Details.of("Input", node.input().output()));
  }

  @Override
  public List<Attribute> output(List<PhysicalPlan> inputs) {
    return Named.attributes(expressions);
  }

  @Override
  public Layout layout(List<PhysicalPlan> inputs) {
    return inputs.getFirst().layout().through(expressions);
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
            Batches.map(inputs.getFirst(), space.project(expressions, node.input().output())));
  }
}
