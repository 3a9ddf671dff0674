package dev.kindling.engine.rdd;

import dev.kindling.profile.event.Volume;
import java.io.Closeable;
import java.util.Iterator;

/** What a running task offers to the code in it. */
public interface TaskScope {
  int stageId();

  /** The partition of the stage's last RDD that the task computes. */
  int partition();

  /** How many partitions that RDD has. */
  int stagePartitions();

  /** Unique among all tasks of the cluster. */
  long attemptId();

  boolean isCancelled();

  /** A partition of an RDD of this stage, from the cache or computed. */
  <T> Iterator<T> read(Rdd<T> rdd, int partition);

  /** A partition of a shuffle's output. */
  <T> Iterator<T> fetch(Shuffle<T> shuffle, int partition);

  /** This task's own copy of something that an RDD of its stage lists as shipped. */
  <F> F own(F shipped);

  /** Records what was read from a file or a collection. */
  void addInput(Volume volume);

  /** Closes the resource when the task ends, however it does. */
  void closeAtEnd(Closeable resource);

  /** Runs the step on the driver, if the task succeeds. */
  void onSuccess(Runnable step);
}
