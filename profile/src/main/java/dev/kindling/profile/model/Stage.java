package dev.kindling.profile.model;

import dev.kindling.profile.event.KeyStats;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.event.TaskMetrics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A stage as far as it has run.
 *
 * @param attempts how many times it was submitted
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
    int attempts,
    int submittedTasks,
    int runningTasks,
    List<Task> tasks,
    Map<Integer, Long> operatorRecords,
    List<Integer> cachedOperators,
    @Nullable KeyStats keys) {

  private record Attempt(int partition, String executor, long start) {
    Attempt(Task task) {
      this(task.partition(), task.slot().executor(), task.start());
    }
  }

  /** The stage's id. */
  public int id() {
    return plan.id();
  }

  /** The last attempt that succeeded for each partition, in partition order. */
  public List<Task> succeeded() {
    List<Task> last = lastSuccesses();
    last.sort(Comparator.comparingInt(Task::partition));
    return Collections.unmodifiableList(last);
  }

  /** How many of its tasks have succeeded, each counted once. */
  public int tasksDone() {
    return Math.min(submittedTasks, lastSuccesses().size());
  }

  /** How many partitions were tried again after an attempt had ended. Speculation is no retry. */
  public int retriedTasks() {
    Map<Integer, Task> first = new HashMap<>();
    Set<Integer> retried = new HashSet<>();
    for (Task task : tasks) {
      Task earlier = first.putIfAbsent(task.partition(), task);
      if (earlier != null && task.start() > earlier.start() && task.start() >= earlier.end()) {
        retried.add(task.partition());
      }
    }
    retried.remove(Task.UNKNOWN_PARTITION);
    return retried.size();
  }

  /** Whether any of its work was done again: a task, or the stage in a new attempt. */
  public boolean wasRetried() {
    return attempts > 1 || retriedTasks() > 0;
  }

  /** The metrics of each partition's last success, added up. */
  public TaskMetrics totals() {
    return TaskMetrics.sumOf(lastSuccesses());
  }

  /** Whether the stage was started. */
  public boolean ran() {
    return submittedTasks > 0;
  }

  /** A success is taken back when the same attempt ends again as failed: its output was lost. */
  private List<Task> lastSuccesses() {
    List<Task> last = new ArrayList<>();
    Set<Integer> seen = new HashSet<>();
    Set<Attempt> failed = new HashSet<>();
    for (Task task : tasks.reversed()) {
      if (task.outcome() == Outcome.FAILED) {
        failed.add(new Attempt(task));
      } else if (task.outcome() == Outcome.SUCCEEDED
          && (task.partition() == Task.UNKNOWN_PARTITION
              || (!failed.contains(new Attempt(task)) && seen.add(task.partition())))) {
        last.add(task);
      }
    }
    return last;
  }
}
