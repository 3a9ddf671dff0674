package dev.kindling.profile.model;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.KeyStats;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.ShuffleMatrix;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.event.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gathers one stage's events. */
final class StageFold {
  private final StagePlan plan;
  private final List<Task> tasks = new ArrayList<>();
  private final Map<Integer, Long> operatorRecords = new TreeMap<>();
  private final Set<Integer> cachedOperators = new TreeSet<>();
  private final Map<Integer, List<Integer>> recomputedBlocks = new TreeMap<>();
  private final List<Event.OfStage> history = new ArrayList<>();
  private final RunningTasks running = new RunningTasks();
  private final Set<Integer> counted = new HashSet<>();
  private final List<Runnable> watchers = new ArrayList<>();
  private Status status = Status.PENDING;
  private long start;
  private long end;
  private int runningJobs;
  private int attempts;
  private int submittedTasks;
  private @Nullable ShuffleMatrix matrix;
  private @Nullable KeyStats keys;
  private @Nullable Stage snapshot;

  StageFold(StagePlan plan) {
    this.plan = plan;
  }

  StagePlan plan() {
    return plan;
  }

  boolean isPending() {
    return status == Status.PENDING;
  }

  /** Makes this a stage of one more job, which is told of every change. */
  void joinJob(Runnable watcher) {
    watchers.add(watcher);
    runningJobs++;
  }

  void started(Event.StageStarted event) {
    if (attempts++ == 0) {
      start = event.time();
    }
    submittedTasks = Math.max(submittedTasks, event.tasks());
    history.add(event);
    moveTo(Status.RUNNING);
  }

  void lost(Event.OutputLost event) {
    history.add(event);
    changed();
  }

  void taskStarted(Event.TaskStarted event) {
    running.add(event);
    changed();
  }

  void taskEnded(Event.TaskEnded event) {
    running.remove(event);
    tasks.add(event.task());
    cachedOperators.addAll(event.cachedOperators());
    for (int operator : event.recomputedOperators()) {
      recomputedBlocks
          .computeIfAbsent(operator, _ -> new ArrayList<>())
          .add(event.task().partition());
    }
    if (event.task().outcome() == Outcome.SUCCEEDED && !event.operatorRecords().isEmpty()) {
      count(event.task().partition(), event.operatorRecords());
    }
    changed();
  }

  /** A partition that is computed again has the same records, which count once. */
  private void count(int partition, List<Long> records) {
    if (partition == Task.UNKNOWN_PARTITION || counted.add(partition)) {
      for (int i = 0; i < records.size(); i++) {
        operatorRecords.merge(plan.operators().get(i).id(), records.get(i), Long::sum);
      }
    }
  }

  void ended(Event.StageEnded event) {
    end = event.time();
    keys = event.keys() == null ? keys : event.keys();
    matrix = event.matrix() == null ? matrix : event.matrix();
    history.add(new Event.StageEnded(event.stageId(), end, event.outcome(), null, null));
    moveTo(Status.of(event.outcome()));
  }

  /** Settles a stage for which its last job's end is the last word. */
  void jobEnded(Status ofJob, long time) {
    if (--runningJobs > 0) {
      return;
    }
    running.clear();
    changed();
    Status unended = ofJob == Status.UNFINISHED ? Status.UNFINISHED : Status.CANCELLED;
    if (status == Status.RUNNING) {
      end = time;
      moveTo(unended);
    } else if (isPending()) {
      moveTo(ofJob == Status.SUCCEEDED ? Status.SKIPPED : unended);
    }
  }

  void moveTo(Status next) {
    status = next;
    changed();
  }

  private void changed() {
    if (snapshot != null) {
      snapshot = null;
      watchers.forEach(Runnable::run);
    }
  }

  Stage snapshot() {
    if (snapshot == null) {
      snapshot =
          new Stage(
              plan,
              status,
              start,
              end,
              attempts,
              // A log may have the tasks of a stage and not its start.
              submittedTasks == 0 ? tasks.size() : submittedTasks,
              status == Status.RUNNING ? running.list() : List.of(),
              List.copyOf(tasks),
              operatorRecords.isEmpty()
                  ? Map.of()
                  : Collections.unmodifiableMap(new TreeMap<>(operatorRecords)),
              List.copyOf(cachedOperators),
              copyOfRecomputedBlocks(),
              keys,
              matrix,
              List.copyOf(history));
    }
    return snapshot;
  }

  private Map<Integer, List<Integer>> copyOfRecomputedBlocks() {
    Map<Integer, List<Integer>> copy = new TreeMap<>();
    recomputedBlocks.forEach((operator, partitions) -> copy.put(operator, List.copyOf(partitions)));
    return copy.isEmpty() ? Map.of() : Collections.unmodifiableMap(copy);
  }
}
