package dev.kindling.profile.model;

import static java.util.Objects.requireNonNull;

import dev.kindling.profile.event.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers one job's events. */
final class JobFold {
  private final Event.JobStarted start;
  private final List<StageFold> stages;
  private @Nullable ClusterRecorder recorder;
  private ClusterHistory cluster = ClusterHistory.NONE;
  private Status status = Status.RUNNING;
  private long end;
  private @Nullable String failure;
  private @Nullable Job snapshot;

  JobFold(Event.JobStarted start, List<StageFold> stages, ClusterState before) {
    recorder = new ClusterRecorder(before);
    this.start = start;
    this.stages = stages;
    stages.forEach(stage -> stage.joinJob(this::changed));
  }

  List<StageFold> stages() {
    return stages;
  }

  void clusterChanged(Event.OfExecutor change) {
    requireNonNull(recorder).add(change);
    changed();
  }

  void ended(Event.JobEnded event) {
    settle(Status.of(event.outcome()), event.time(), event.failure());
  }

  /** Gives a running job its last status. */
  void settle(Status last, long time, @Nullable String reason) {

    status = last;
    end = time;
    failure = reason;
    stages.forEach(stage -> stage.jobEnded(last, time));
    cluster = requireNonNull(recorder).historyOf(stageSnapshots());
    recorder = null;
    changed();
  }

  Job snapshot() {
    if (snapshot == null) {
      List<Stage> now = stageSnapshots();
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
              now,
              recorder == null ? cluster : recorder.historyOf(now));
    }
    return snapshot;
  }

  private List<Stage> stageSnapshots() {
    return stages.stream().map(StageFold::snapshot).toList();
  }

  private void changed() {
    snapshot = null;
  }
}
