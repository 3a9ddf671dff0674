package dev.kindling.engine.rdd;

import dev.kindling.engine.storage.BlockCache;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** What RDDs ask of their cluster, outside tasks. */
public interface Driver {
  int nextRddId();

  /**
   * Runs a job on these partitions. As each task succeeds, {@code onResult} gets a copy of what it
   * returned and its place among the partitions: on the calling thread, and again if the job has to
   * start over. In the end the job gives all results, in the order of the partitions.
   */
  <T, R> List<List<R>> run(
      Call action,
      Rdd<T> rdd,
      int[] partitions,
      PartitionAction<T, R> function,
      @Nullable ObjIntConsumer<List<R>> onResult);

  /**
   * Runs a job on these partitions, and gives copies of what its tasks return, in the same order.
   */
  default <T, R> List<List<R>> run(
      Call action, Rdd<T> rdd, int[] partitions, PartitionAction<T, R> function) {
    return run(action, rdd, partitions, function, null);
  }

  /** Runs a job that ends with the shuffle's map tasks, so that its sizes are known. */
  void write(Call action, Shuffle<?> shuffle);

  /**
   * A number that grows whenever lost data behind the RDD has come out differently. What earlier
   * jobs gave of it then does not belong with what later ones give.
   */
  long revisionOf(Rdd<?> rdd);

  BlockCache cache();

  /** Fails unless the value could be sent to a task. */
  void checkSerializable(Object value);

  /** The value as a task would get it. */
  <T> T copy(T value);
}
