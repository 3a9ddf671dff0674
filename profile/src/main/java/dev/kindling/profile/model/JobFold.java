package dev.kindling.profile.model;

import dev.kindling.profile.event.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers one job's events. */
final class JobFold {
  private final Event.JobStarted start;
  private final List<StageFold> stages;
  private Status status = Status.RUNNING;
  private long end;
  private @Nullable String failure;
  private @Nullable Job snapshot;

  JobFold(Event.JobStarted start, List<StageFold> stages) {
    this.start = start;
    this.stages = stages;
    stages.forEach(stage -> stage.joinJob(this::changed));
  }

  boolean isRunning() {
    return status == Status.RUNNING;
  }

  List<StageFold> stages() {
    return stages;
  }

  void ended(Event.JobEnded event) {
    settle(Status.of(event.outcome()), event.time(), event.failure());
  }

  /** Gives a running job its last status. */
  void settle(Status last, long time, @Nullable String reason) {
    if (isRunning()) {
      status = last;
      end = time;
      failure = reason;
      stages.forEach(stage -> stage.jobEnded(last, time));
      changed();
    }
  }

  Job snapshot() {
    if (snapshot == null) {
      snapshot =
          new Job(
              start.jobId(),
              start.action(),
              start.description(),
              start.site(),
              status,
              start.time(),
              end,
              failure,
              stages.stream().map(StageFold::snapshot).toList());
    }
    return snapshot;
  }

  private void changed() {
    snapshot = null;
  }
}
