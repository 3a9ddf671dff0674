package dev.kindling.engine.sql.physical;

import dev.kindling.engine.kinds.CoalescedRdd;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;

/** Joins partitions without a shuffle. */
public record CoalesceExec(int partitions) implements Operator {
  @Override
  public String name() {
    return "Coalesce";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return Integer.toString(partitions);
  }

  @Override
  public Layout layout(List<PhysicalPlan> inputs) {
    return partitions == 1 ? Layout.of(Spread.SINGLE) : Layout.UNKNOWN;
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    Rdd<Batch> input = lowering.rdd(node.input());
    if (input.partitionCount() == 0) {
      return lowering.parallelize(node, List.of(), 1);
    }
    Call call = lowering.callFor(node);
    return lowering.adopt(node, call, new CoalescedRdd<>(call, input, partitions));
  }
}
