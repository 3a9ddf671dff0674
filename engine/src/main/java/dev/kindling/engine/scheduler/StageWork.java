package dev.kindling.engine.scheduler;

import dev.kindling.profile.event.KeyStats;
import dev.kindling.profile.event.ShuffleMatrix;
import org.jspecify.annotations.Nullable;

/** What a stage's tasks do with the records of its last RDD. Its tasks are known by an index. */
interface StageWork {
  /** What is known of a stage's shuffle once it is complete. */
  record Summary(@Nullable KeyStats keys, @Nullable ShuffleMatrix matrix) {
    static final Summary NONE = new Summary(null, null);
  }

  /** The indexes that need a task. */
  int[] missing();

  int partitionOf(int index);

  /** Whether this index had output that is gone. */
  boolean wasLost(int index);

  /** The user's code in it, of which each task needs its own copy. */
  Object shipped();

  /**
   * Does one task's work. The step that it gives publishes that: it is run under the scheduler's
   * lock, and only for the attempt that counts.
   */
  Runnable run(RunningTask task) throws Exception;

  /** Forgets what its tasks have done. */
  void startOver();

  /** May run the user's code, to name keys. */
  Summary summary();
}
