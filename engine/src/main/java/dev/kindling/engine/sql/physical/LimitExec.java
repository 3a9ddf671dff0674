package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.vector.Batch;

/** Keeps a stretch of each partition's rows. If it is global, there is only one partition. */
public record LimitExec(Cut cut, boolean global) implements Operator {
  @Override
  public String name() {
    return global ? "GlobalLimit" : "LocalLimit";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return cut.limit() + (global ? ", " + cut.offset() : "");
  }

  @Override
  public Need need(int input) {
    return global ? Need.SINGLE : Need.NOTHING;
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    return lowering.pipe(node, (inputs, _) -> cut.apply(inputs.getFirst()));
  }
}
