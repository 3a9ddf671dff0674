package dev.kindling.profile.model;

import dev.kindling.profile.event.KeyStats;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.event.TaskMetrics;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A stage as far as it has run.
 *
 * @param submittedTasks 0 until the stage starts
 * @param tasks the attempts that have ended, in that order
 * @param operatorRecords records out of each operator, by its id; absent where not measured
 * @param cachedOperators ids of the operators that were read from the cache
 * @param keys the keys that this stage wrote to its shuffle, where measured
 */
public record Stage(
    StagePlan plan,
    Status status,
    long start,
    long end,
    int submittedTasks,
    int runningTasks,
    List<Task> tasks,
    Map<Integer, Long> operatorRecords,
    List<Integer> cachedOperators,
    @Nullable KeyStats keys) {

  /** The stage's id. */
  public int id() {
    return plan.id();
  }

  /** The attempts that succeeded, in partition order. */
  public List<Task> succeeded() {
    return tasks.stream()
        .filter(task -> task.outcome() == Outcome.SUCCEEDED)
        .sorted(Comparator.comparingInt(Task::partition))
        .toList();
  }

  /** The metrics of the attempts that succeeded, added up. */
  public TaskMetrics totals() {
    return tasks.stream()
        .filter(task -> task.outcome() == Outcome.SUCCEEDED)
        .map(Task::metrics)
        .reduce(TaskMetrics.NONE, TaskMetrics::plus);
  }

  /** Whether the stage was started. */
  public boolean ran() {
    return submittedTasks > 0;
  }
}
