package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;

/** The root of a plan that changes as its stages finish. Its input is the plan as it is now. */
public record AdaptiveExec(PhysicalPlan initial, boolean isFinal) implements Operator {
  @Override
  public String name() {
    return "AdaptiveSparkPlan";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return "isFinalPlan=" + isFinal;
  }

  @Override
  public List<String> details(PhysicalPlan node) {
    return List.of(Details.of("Output", node.output()), "Arguments: " + arguments(node));
  }

  @Override
  public Layout layout(List<PhysicalPlan> inputs) {
    return isFinal ? inputs.getFirst().layout() : Layout.UNKNOWN;
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    return lowering.rdd(node.input());
  }

  @Override
  public List<Batch> collect(PhysicalPlan node, Lowering lowering) {
    return lowering.collect(node.input());
  }
}
