package dev.kindling.profile.model;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.ShuffleInput;
import dev.kindling.profile.event.StagePlan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Folds events into a {@link Profile}. Events of jobs whose start it has not seen are passed over.
 * A job or stage that has not changed is the same object in successive snapshots. Not thread-safe.
 */
public final class ProfileFold implements Consumer<Event> {
  private final Map<Integer, JobFold> jobs = new LinkedHashMap<>();

  /** Those of ended jobs stay, since a task that is being killed ends after its job. */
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
      case Event.JobEnded ended ->
          Optional.ofNullable(jobs.get(ended.jobId())).ifPresent(job -> job.ended(ended));
      case Event.ClusterStarted _,
          Event.ExecutorAdded _,
          Event.ExecutorRemoved _,
          Event.BlockUpdated _,
          Event.ExecutorSlowed _,
          Event.OutputLost _,
          Event.MemoryUpdated _ -> {}
    }
  }

  /** Ends the jobs that still run, for when no more of their events will come. */
  public void abandon(long time, String reason) {
    settleRunning(Status.CANCELLED, time, reason);
  }

  /** Leaves the jobs that still run unfinished, for when the record stops and they may not have. */
  public void breakOff(long time) {
    settleRunning(Status.UNFINISHED, time, null);
  }

  /** The jobs so far, in the order in which they started. */
  public Profile snapshot() {
    return new Profile(jobs.values().stream().map(JobFold::snapshot).toList());
  }

  private void settleRunning(Status last, long time, @Nullable String reason) {
    for (JobFold job : jobs.values()) {
      if (job.isRunning()) {
        job.settle(last, time, reason);
        job.stages().forEach(stage -> stages.remove(stage.plan().id()));
      }
    }
  }

  private void jobStarted(Event.JobStarted job) {
    List<StageFold> own = new ArrayList<>();
    for (StagePlan plan : job.stages()) {
      own.add(stages.computeIfAbsent(plan.id(), _ -> new StageFold(plan)));
    }
    jobs.put(job.jobId(), new JobFold(job, own));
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

  private Optional<StageFold> stage(int id) {
    return Optional.ofNullable(stages.get(id));
  }
}
