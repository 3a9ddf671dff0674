package dev.kindling.profile.model;

import dev.kindling.profile.event.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers one job's events. */
final class JobFold {
  private final Event.JobStarted start;
  private final List<StageFold> stages;
  private Event.@Nullable JobEnded end;
  private @Nullable Job snapshot;

  JobFold(Event.JobStarted start, List<StageFold> stages) {
    this.start = start;
    this.stages = stages;
    stages.forEach(stage -> stage.joinJob(this::changed));
  }

  boolean isRunning() {
    return end == null;
  }

  List<StageFold> stages() {
    return stages;
  }

  void ended(Event.JobEnded event) {
    if (isRunning()) {
      end = event;
      stages.forEach(stage -> stage.jobEnded(event));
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
              end == null ? Status.RUNNING : Status.of(end.outcome()),
              start.time(),
              end == null ? 0 : end.time(),
              end == null ? null : end.failure(),
              stages.stream().map(StageFold::snapshot).toList());
    }
    return snapshot;
  }

  private void changed() {
    snapshot = null;
  }
}
