package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.exchange.BatchShuffle;
import dev.kindling.engine.sql.vector.Batch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Stands above an exchange that adaptive execution has run.
 *
 * @param written for a shuffle, what it wrote
 */
public record QueryStage(int id, @Nullable Written written) implements Operator {
  /** A shuffle, and the compressed bytes that it has for each reducer. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Written(ShuffleExec exchange, BatchShuffle shuffle, long[] sizes) {
    public long bytes() {
      return Arrays.stream(sizes).sum();
    }
  }

  /** What the node wrote, if it is the stage of a shuffle. */
  public static @Nullable Written writtenBy(PhysicalPlan node) {
    return node.operator() instanceof QueryStage stage ? stage.written : null;
  }

  @Override
  public String name() {
    return written == null ? "BroadcastQueryStage" : "ShuffleQueryStage";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return Integer.toString(id);
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    return lowering.rdd(node.input());
  }
}
