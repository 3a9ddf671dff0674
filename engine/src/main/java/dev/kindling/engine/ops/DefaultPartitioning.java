package dev.kindling.engine.ops;

import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import java.util.List;
import java.util.OptionalInt;

/** Chooses a shuffle's partitioning when the user gave none, by Spark's rules. */
public final class DefaultPartitioning {
  private DefaultPartitioning() {}

  /**
   * The largest partitioning that a parent has, which saves that parent's shuffle, unless it is ten
   * times too small. Otherwise a hash over the configured count, or over the largest parent's.
   */
  public static Partitioning of(List<Rdd<?>> parents, OptionalInt configuredCount) {
    int most = 0;
    Partitioning existing = null;
    for (Rdd<?> parent : parents) {
      most = Math.max(most, parent.partitionCount());
      if (parent.partitioning().isPresent()
          && parent.partitionCount() > (existing == null ? 0 : existing.numPartitions())) {
        existing = parent.partitioning().get();
      }
    }
    int count = configuredCount.orElse(most);
    if (existing != null
        && (Math.log10(most) - Math.log10(existing.numPartitions()) < 1
            || count <= existing.numPartitions())) {
      return existing;
    }
    return new Partitioning.Hash(count);
  }
}
