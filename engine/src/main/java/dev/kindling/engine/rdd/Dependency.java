package dev.kindling.engine.rdd;

import java.util.List;
import java.util.function.IntFunction;

/** How an RDD reads a parent. */
public sealed interface Dependency permits Dependency.Narrow, Shuffle {
  Rdd<?> parent();

  /**
   * Each partition reads a few of the parent's, in the same task.
   *
   * @param reads the parent's partitions that a partition reads
   */
  record Narrow(Rdd<?> parent, IntFunction<List<Integer>> reads) implements Dependency {
    public static Narrow oneToOne(Rdd<?> parent) {
      return new Narrow(parent, List::of);
    }
  }
}
