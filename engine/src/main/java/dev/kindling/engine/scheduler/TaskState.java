package dev.kindling.engine.scheduler;

import dev.kindling.profile.event.Purpose;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One task of a stage, over all its attempts. The scheduler's lock guards it. */
final class TaskState {
  final int index;
  final int partition;
  final List<TaskRun> running = new ArrayList<>(1);

  /** Why it needs the attempt that it is waiting for, or null if it waits for none. */
  @Nullable Purpose wanted;

  int attempts;
  int failures;
  boolean speculated;

  TaskState(int index, int partition) {
    this.index = index;
    this.partition = partition;
  }
}
