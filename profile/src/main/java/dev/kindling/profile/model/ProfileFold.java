package dev.kindling.profile.model;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.ShuffleInput;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Folds events into a {@link Profile}. Events of jobs whose start it has not seen are passed over.
 * A stage that has not changed is the same object in successive snapshots. Not thread-safe.
 */
public final class ProfileFold implements Consumer<Event> {
  private final Map<Integer, Event.JobStarted> starts = new LinkedHashMap<>();
  private final Map<Integer, Job> endedJobs = new HashMap<>();
  private final Map<Integer, StageFold> stages = new HashMap<>();

  @Override
  public void accept(Event event) {
    switch (event) {
      case Event.JobStarted job -> jobStarted(job);
      case Event.StageStarted started ->
          stage(started.stageId()).ifPresent(stage -> stageStarted(stage, started));
      case Event.TaskStarted task -> stage(task.stageId()).ifPresent(StageFold::taskStarted);
      case Event.TaskEnded task -> stage(task.stageId()).ifPresent(stage -> stage.taskEnded(task));
      case Event.StageEnded ended -> stage(ended.stageId()).ifPresent(stage -> stage.ended(ended));
      case Event.JobEnded job -> jobEnded(job);
      case Event.ClusterStarted _, Event.BlockUpdated _ -> {}
    }
  }

  /** Ends the jobs that still run, for when no more of their events will come. */
  public void abandon(long time, String reason) {
    for (int jobId : starts.keySet()) {
      jobEnded(new Event.JobEnded(jobId, time, Outcome.CANCELLED, reason));
    }
  }

  /** The jobs so far, in the order in which they started. */
  public Profile snapshot() {
    return new Profile(starts.values().stream().map(this::job).toList());
  }

  private void jobStarted(Event.JobStarted job) {
    starts.put(job.jobId(), job);
    job.stages().forEach(plan -> stages.put(plan.id(), new StageFold(plan)));
  }

  /** A stage starts only once its inputs exist, so those that never ran are skipped. */
  private void stageStarted(StageFold started, Event.StageStarted event) {
    started.started(event);
    Deque<ShuffleInput> inputs = new ArrayDeque<>(started.plan().inputs());
    while (!inputs.isEmpty()) {
      StageFold parent = stages.get(inputs.pop().fromStage());
      if (parent != null && parent.isPending()) {
        parent.moveTo(Status.SKIPPED);
        inputs.addAll(parent.plan().inputs());
      }
    }
  }

  private void jobEnded(Event.JobEnded end) {
    Event.JobStarted start = starts.get(end.jobId());
    if (start == null || endedJobs.containsKey(end.jobId())) {
      return;
    }
    stagesOf(start).forEach(stage -> stage.jobEnded(end));
    endedJobs.put(end.jobId(), job(start, Status.of(end.outcome()), end.time(), end.failure()));
    start.stages().forEach(plan -> stages.remove(plan.id()));
  }

  private Job job(Event.JobStarted start) {
    Job ended = endedJobs.get(start.jobId());
    return ended != null ? ended : job(start, Status.RUNNING, 0, null);
  }

  private Job job(Event.JobStarted start, Status status, long end, @Nullable String failure) {
    List<Stage> snapshots = stagesOf(start).map(StageFold::snapshot).toList();
    return new Job(
        start.jobId(), start.action(), start.site(), status, start.time(), end, failure, snapshots);
  }

  private Stream<StageFold> stagesOf(Event.JobStarted job) {
    return job.stages().stream().flatMap(plan -> stage(plan.id()).stream());
  }

  private Optional<StageFold> stage(int id) {
    return Optional.ofNullable(stages.get(id));
  }
}
