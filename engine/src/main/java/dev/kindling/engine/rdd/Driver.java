package dev.kindling.engine.rdd;

import dev.kindling.engine.storage.BlockCache;
import java.util.List;

/** What RDDs ask of their cluster, outside tasks. */
public interface Driver {
  int nextRddId();

  /**
   * Runs a job on these partitions, and gives copies of what its tasks return, in the same order.
   */
  <T, R> List<List<R>> run(
      Call action, Rdd<T> rdd, int[] partitions, PartitionAction<T, R> function);

  BlockCache cache();

  /** Fails unless the value could be sent to a task. */
  void checkSerializable(Object value);

  /** The value as a task would get it. */
  <T> T copy(T value);
}
