package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Scan;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;

/** Reads some columns of a source. */
public record ScanExec(Scan scan) implements Operator {
  @Override
  public String name() {
    return scan.source().physicalName();
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return scan.output().toString();
  }

  @Override
  public List<Attribute> output(List<PhysicalPlan> inputs) {
    return scan.output();
  }

  @Override
  public Object parameters() {
    return List.of(scan.source(), scan.columns());
  }

  @Override
  public List<InnerQuery> innerQueries() {
    return scan.source() instanceof InnerQuery inner ? List.of(inner) : List.of();
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    Call call = lowering.callFor(node);
    int[] columns = scan.columns().stream().mapToInt(Integer::intValue).toArray();
    return lowering.adopt(node, call, scan.source().read(call, columns));
  }
}
