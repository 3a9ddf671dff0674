package dev.kindling.engine.scheduler;

import dev.kindling.profile.event.KeyStats;
import org.jspecify.annotations.Nullable;

/** What a stage's tasks do with the records of its last RDD. */
interface StageWork {
  /** The partitions that need a task. */
  int[] partitions();

  /** The user's code in it, of which each task needs its own copy. */
  Object shipped();

  /** Does one task's work. The step that it gives publishes that, and is run only on success. */
  Runnable run(TaskRun task) throws Exception;

  /** The keys that its tasks shuffled, once they have all succeeded. */
  default @Nullable KeyStats keys() {
    return null;
  }
}
