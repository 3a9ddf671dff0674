package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;

/** Reads rows that the driver holds. Collecting them takes no job. */
public record LocalScanExec(
    String name, List<Attribute> columns, List<Batch> batches, int parallelism)
    implements Operator {
  @Override
  public String arguments(PhysicalPlan node) {
    return (Batches.rowCount(batches) == 0 ? "<empty>, " : "") + columns;
  }

  @Override
  public List<Attribute> output(List<PhysicalPlan> inputs) {
    return columns;
  }

  @Override
  public Object parameters() {
    return batches.isEmpty() ? Attribute.typesOf(columns) : batches;
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    return lowering.parallelize(
        node, batches, (int) Math.min(Batches.rowCount(batches), parallelism));
  }

  @Override
  public List<Batch> collect(PhysicalPlan node, Lowering lowering) {
    return node.progress().counted(batches.stream().filter(batch -> batch.size() > 0).toList());
  }
}
