package dev.kindling.engine.sql.physical;

import dev.kindling.engine.kinds.UnionRdd;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;

/** The partitions of all its inputs, one after another. */
public record UnionExec(List<Attribute> columns) implements Operator {
  @Override
  public String name() {
    return "Union";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return "";
  }

  @Override
  public List<Attribute> output(List<PhysicalPlan> inputs) {
    return columns;
  }

  @Override
  public Object parameters() {
    return List.of();
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    Call call = lowering.callFor(node);
    return lowering.adopt(
        node, call, UnionRdd.of(call, node.inputs().stream().map(lowering::rdd).toList()));
  }
}
