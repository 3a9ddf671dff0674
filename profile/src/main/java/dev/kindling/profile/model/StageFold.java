package dev.kindling.profile.model;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.KeyStats;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.event.Task;
import java.util.ArrayList;
import java.util.Collections;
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
  private final List<Runnable> watchers = new ArrayList<>();
  private Status status = Status.PENDING;
  private long start;
  private long end;
  private int runningJobs;
  private int attempts;
  private int submittedTasks;
  private int runningTasks;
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
    moveTo(Status.RUNNING);
  }

  void taskStarted() {
    runningTasks++;
    changed();
  }

  void taskEnded(Event.TaskEnded event) {
    runningTasks = Math.max(0, runningTasks - 1);
    tasks.add(event.task());
    cachedOperators.addAll(event.cachedOperators());
    if (event.task().outcome() == Outcome.SUCCEEDED) {
      List<Long> counts = event.operatorRecords();
      for (int i = 0; i < counts.size(); i++) {
        operatorRecords.merge(plan.operators().get(i).id(), counts.get(i), Long::sum);
      }
    }
    changed();
  }

  void ended(Event.StageEnded event) {
    end = event.time();
    keys = event.keys();
    moveTo(Status.of(event.outcome()));
  }

  /** Settles a stage for which its last job's end is the last word. */
  void jobEnded(Status ofJob, long time) {
    if (--runningJobs > 0) {
      return;
    }
    runningTasks = 0;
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
              status == Status.RUNNING ? runningTasks : 0,
              List.copyOf(tasks),
              operatorRecords.isEmpty()
                  ? Map.of()
                  : Collections.unmodifiableMap(new TreeMap<>(operatorRecords)),
              List.copyOf(cachedOperators),
              keys);
    }
    return snapshot;
  }
}
