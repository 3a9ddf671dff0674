package dev.kindling.profile.model;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.KeyStats;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Purpose;
import dev.kindling.profile.event.ShuffleMatrix;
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
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A stage as far as it has run.
 *
 * @param attempts how many times it was submitted
 * @param submittedTasks 0 until the stage starts
 * @param tasks the attempts that have ended, in that order
 * @param operatorRecords records out of each operator, by its id; absent where not measured
 * @param cachedBlocks for each operator that was read from the cache, the partitions whose tasks
 *     did
 * @param recomputedBlocks for each operator whose cached blocks had been evicted or lost, the
 *     partitions whose tasks computed them again
 * @param keys the keys that this stage wrote to its shuffle, where measured
 * @param matrix where it sent its records, if that was measured
 * @param history each of its starts and ends, and each loss of its output
 */
public record Stage(
    StagePlan plan,
    Status status,
    long start,
    long end,
    int attempts,
    int submittedTasks,
    List<Event.TaskStarted> running,
    List<Task> tasks,
    Map<Integer, Long> operatorRecords,
    Map<Integer, List<Integer>> cachedBlocks,
    Map<Integer, List<Integer>> recomputedBlocks,
    @Nullable KeyStats keys,
    @Nullable ShuffleMatrix matrix,
    List<Event.OfStage> history) {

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

  /** How many tasks hold a core. */
  public int runningTasks() {
    return running.size();
  }

  /** The ids of the operators of which any partition was read from the cache. */
  public Set<Integer> cachedOperators() {
    return cachedBlocks.keySet();
  }

  /** The operators that each partition's task read from the cache, for the partitions that did. */
  public Map<Integer, List<Integer>> cachedOperatorsByPartition() {
    Map<Integer, List<Integer>> operators = new HashMap<>();
    cachedBlocks.forEach(
        (operator, partitions) -> {
          for (int partition : partitions) {
            operators.computeIfAbsent(partition, _ -> new ArrayList<>(1)).add(operator);
          }
        });
    return operators;
  }

  /**
   * How many of its tasks have succeeded, each counted once. While it runs, those are left out
   * whose output is lost, or which it was started again to do.
   */
  public int tasksDone() {
    List<Task> done = lastSuccesses();
    if (status != Status.RUNNING) {
      return Math.min(submittedTasks, done.size());
    }
    Map<Integer, Long> lostAt = lostAt();
    done.removeIf(task -> task.end() < lostAt.getOrDefault(task.partition(), Long.MIN_VALUE));
    return Math.min(submittedTasks - tasksLeftOfLatestStart(done), done.size());
  }

  /** The attempts, less the second ends that Spark reports for those whose output is lost. */
  public List<Task> attemptsRun() {
    if (tasks.stream().noneMatch(task -> task.outcome() == Outcome.FAILED)) {
      return tasks;
    }
    Set<Attempt> succeeded = new HashSet<>();
    List<Task> run = new ArrayList<>();
    for (Task task : tasks) {
      if (task.outcome() == Outcome.SUCCEEDED) {
        succeeded.add(new Attempt(task));
      }
      if (task.outcome() != Outcome.FAILED || !succeeded.contains(new Attempt(task))) {
        run.add(task);
      }
    }
    return run;
  }

  /** How many partitions had an attempt with this purpose. */
  public int partitionsWith(Purpose purpose) {
    return (int)
        tasks.stream()
            .filter(task -> task.purpose() == purpose)
            .map(Task::partition)
            .distinct()
            .count();
  }

  /** Whether any of its work was done again: a task, or the stage in a new attempt. */
  public boolean wasRetried() {
    return attempts > 1 || partitionsWith(Purpose.RETRY) > 0;
  }

  /** When each partition whose shuffle output was lost in this job last lost it. */
  public Map<Integer, Long> lostAt() {
    Map<Integer, Long> times = new TreeMap<>();
    for (Event event : history) {
      if (event instanceof Event.OutputLost lost) {
        lost.partitions().forEach(partition -> times.put(partition, lost.time()));
      }
    }
    return times;
  }

  /** The operators whose cached block each task computed again, for the tasks that did. */
  public Map<Task, List<Integer>> blocksRecomputedByTask() {
    if (recomputedBlocks.isEmpty()) {
      return Map.of();
    }
    Map<Integer, Task> byPartition = new HashMap<>();
    lastSuccesses().forEach(task -> byPartition.put(task.partition(), task));
    Map<Task, List<Integer>> operators = new HashMap<>();
    recomputedBlocks.forEach(
        (operator, partitions) ->
            partitions.stream()
                .distinct()
                .map(byPartition::get)
                .filter(Objects::nonNull)
                .forEach(
                    task -> operators.computeIfAbsent(task, _ -> new ArrayList<>()).add(operator)));
    return operators;
  }

  Stage withPlan(StagePlan other) {
    return new Stage(
        other,
        status,
        start,
        end,
        attempts,
        submittedTasks,
        running,
        tasks,
        operatorRecords,
        cachedBlocks,
        recomputedBlocks,
        keys,
        matrix,
        history);
  }

  /** This stage with what was counted by the end of a later state of it. */
  public Stage withCountsOf(Stage later) {
    return new Stage(
        plan,
        status,
        start,
        end,
        attempts,
        submittedTasks,
        running,
        tasks,
        later.operatorRecords,
        cachedBlocks,
        recomputedBlocks,
        later.keys,
        later.matrix,
        history);
  }

  /** The metrics of each partition's last success, added up. */
  public TaskMetrics totals() {
    return TaskMetrics.sumOf(lastSuccesses());
  }

  /** Whether the stage was started. */
  public boolean ran() {
    return submittedTasks > 0;
  }

  private int tasksLeftOfLatestStart(List<Task> done) {
    for (Event event : history.reversed()) {
      if (event instanceof Event.StageStarted started) {
        long doneSince = done.stream().filter(task -> task.end() >= started.time()).count();
        return Math.clamp(started.tasks() - doneSince, 0, submittedTasks);
      }
    }
    return 0;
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
