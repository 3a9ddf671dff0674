package dev.kindling.profile.model;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.KeyStats;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.ShuffleMatrix;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.event.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers one stage's events. */
final class StageFold {
  private final StagePlan plan;
  private final List<Task> tasks = new ArrayList<>();
  private final Map<Integer, Long> operatorRecords = new TreeMap<>();
  private final BlockSet cachedBlocks = new BlockSet();
  private final BlockSet recomputedBlocks = new BlockSet();
  private final List<Event.OfStage> history = new ArrayList<>();
  private final RunningTasks running = new RunningTasks();
  private final Map<Integer, List<Long>> counted = new HashMap<>();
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
    int partition = event.task().partition();
    recomputedBlocks.add(event.recomputedOperators(), partition);
    if (event.task().outcome() == Outcome.SUCCEEDED) {
      if (partition != Task.UNKNOWN_PARTITION) {
        cachedBlocks.remove(partition);
      }
      count(partition, event.operatorRecords());
    }
    cachedBlocks.add(event.cachedOperators(), partition);
    changed();
  }

  /** A partition counts once, as it last came out: after a rollback its records are others. */
  private void count(int partition, List<Long> records) {
    if (records.isEmpty()) {
      return;
    }
    List<Long> earlier =
        partition == Task.UNKNOWN_PARTITION ? null : counted.put(partition, records);
    for (int i = 0; i < records.size(); i++) {
      long change = records.get(i) - (earlier == null ? 0 : earlier.get(i));
      operatorRecords.merge(plan.operators().get(i).id(), change, Long::sum);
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
    counted.clear();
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
              // Tasks that have their input run on while their stage waits for the rest.
              runningJobs > 0 ? running.list() : List.of(),
              List.copyOf(tasks),
              operatorRecords.isEmpty()
                  ? Map.of()
                  : Collections.unmodifiableMap(new TreeMap<>(operatorRecords)),
              cachedBlocks.snapshot(),
              recomputedBlocks.snapshot(),
              keys,
              matrix,
              List.copyOf(history));
    }
    return snapshot;
  }
}
