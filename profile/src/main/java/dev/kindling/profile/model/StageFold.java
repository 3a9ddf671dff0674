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
  private Status status = Status.PENDING;
  private long start;
  private long end;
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

  void started(Event.StageStarted event) {
    start = event.time();
    submittedTasks = event.tasks();
    moveTo(Status.RUNNING);
  }

  void taskStarted() {
    runningTasks++;
    snapshot = null;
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
    snapshot = null;
  }

  void ended(Event.StageEnded event) {
    end = event.time();
    keys = event.keys();
    moveTo(Status.of(event.outcome()));
  }

  /** Settles a stage for which its job's end is the last word. */
  void jobEnded(Event.JobEnded event) {
    runningTasks = 0;
    snapshot = null;
    if (status == Status.RUNNING) {
      end = event.time();
      moveTo(Status.CANCELLED);
    } else if (isPending()) {
      moveTo(event.outcome() == Outcome.SUCCEEDED ? Status.SKIPPED : Status.CANCELLED);
    }
  }

  void moveTo(Status next) {
    status = next;
    snapshot = null;
  }

  Stage snapshot() {
    if (snapshot == null) {
      snapshot =
          new Stage(
              plan,
              status,
              start,
              end,
              submittedTasks,
              runningTasks,
              List.copyOf(tasks),
              Collections.unmodifiableMap(new TreeMap<>(operatorRecords)),
              List.copyOf(cachedOperators),
              keys);
    }
    return snapshot;
  }
}
