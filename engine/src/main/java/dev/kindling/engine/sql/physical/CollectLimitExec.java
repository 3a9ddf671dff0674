package dev.kindling.engine.sql.physical;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.exchange.BatchShuffle;
import dev.kindling.engine.sql.exchange.Gather;
import dev.kindling.engine.sql.vector.Batch;
import java.util.List;

/** A limit at the root, which reads only as many partitions as it needs. */
public record CollectLimitExec(Cut cut) implements Operator {
  @Override
  public String name() {
    return "CollectLimit";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return cut.limit() + (cut.offset() == 0 ? "" : ", " + cut.offset());
  }

  @Override
  public Layout layout(List<PhysicalPlan> inputs) {
    return Layout.of(Spread.SINGLE);
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    Call call = lowering.callFor(node);
    Rdd<Batch> firsts =
        lowering.helper(
            node, call, lowering.rdd(node.input()), (inputs, _) -> cut.upToEnd(inputs.getFirst()));
    return lowering.pipe(
        node,
        call,
        List.of(BatchShuffle.intoOne(call, firsts, node.output().size())),
        (inputs, _) -> cut.apply(inputs.getFirst()));
  }

  @Override
  public List<Batch> collect(PhysicalPlan node, Lowering lowering) {
    List<Batch> found =
        cut.end() == Cut.NO_END || node.input().operator() instanceof LocalScanExec
            ? lowering.collect(node.input())
            : Gather.first(lowering.action(), lowering.rdd(node.input()), cut.end());
    return node.progress().counted(Records.toList(cut.apply(found.iterator())));
  }
}
