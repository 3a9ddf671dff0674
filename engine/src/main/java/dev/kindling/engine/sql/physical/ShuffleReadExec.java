package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.exchange.BatchShuffle;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.storage.ShuffleRange;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Reads the stage below it in other partitions than those that it wrote. */
public record ShuffleReadExec(Kind kind, List<ShuffleRange> ranges) implements Operator {
  /** What has become of the partitions. */
  public enum Kind {
    COALESCED,
    SKEWED,
    COALESCED_AND_SKEWED,
    /** Each task reads what some map tasks wrote, whatever its keys. */
    LOCAL
  }

  @Override
  public String name() {
    return "AQEShuffleRead";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  @Override
  public Layout layout(List<PhysicalPlan> inputs) {
    return kind == Kind.COALESCED ? inputs.getFirst().layout() : Layout.UNKNOWN;
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    BatchShuffle shuffle = Objects.requireNonNull(QueryStage.writtenBy(node.input())).shuffle();
    return ShuffleExec.read(node, shuffle, ranges, lowering);
  }
}
