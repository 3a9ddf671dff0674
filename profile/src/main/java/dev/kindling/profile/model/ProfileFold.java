package dev.kindling.profile.model;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.ShuffleInput;
import dev.kindling.profile.event.StagePlan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Folds events into a {@link Profile}. Events of jobs whose start it has not seen are passed over.
 * A job or stage that has not changed is the same object in successive snapshots. Not thread-safe.
 */
public final class ProfileFold implements Consumer<Event> {
  private final SequencedMap<Integer, JobFold> jobs = new LinkedHashMap<>();
  private final Set<JobFold> running = new HashSet<>();
  private final QueryFold queries = new QueryFold();
  private final ClusterFold cluster;

  /** Those of ended jobs stay, since a task that is being killed ends after its job. */
  private final Map<Integer, StageFold> stages = new HashMap<>();

  /** A fold that starts before the cluster does. */
  public ProfileFold() {
    this(ClusterState.EMPTY);
  }

  /** A fold that starts on a cluster in this state. */
  public ProfileFold(ClusterState before) {
    cluster = new ClusterFold(before);
  }

  @Override
  public void accept(Event event) {
    cluster.accept(event);
    switch (event) {
      case Event.JobStarted job -> jobStarted(job);
      case Event.StageStarted started ->
          stage(started.stageId()).ifPresent(stage -> stageStarted(stage, started));
      case Event.TaskStarted task ->
          stage(task.stageId()).ifPresent(stage -> stage.taskStarted(task));
      case Event.TaskEnded task -> stage(task.stageId()).ifPresent(stage -> stage.taskEnded(task));
      case Event.StageEnded ended -> stage(ended.stageId()).ifPresent(stage -> stage.ended(ended));
      case Event.JobEnded ended -> jobEnded(ended);
      case Event.OutputLost lost -> stage(lost.stageId()).ifPresent(stage -> stage.lost(lost));
      case Event.OfExecutor change -> running.forEach(job -> job.clusterChanged(change));
      case Event.OfQuery news -> queries.accept(news);
      case Event.ClusterStarted _ -> {}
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
    List<Job> all = jobs.values().stream().map(JobFold::snapshot).toList();
    return new Profile(all, queriesBehind(all));
  }

  /** The queries that started these jobs. */
  public List<QueryProfile> queriesBehind(List<Job> some) {
    return queries.behind(some);
  }

  /**
   * The last few jobs whose ids pass a test, oldest first, at a cost that earlier jobs do not add
   * to.
   */
  public List<Job> latest(int count, IntPredicate wanted) {
    return jobs.reversed().entrySet().stream()
        .filter(job -> wanted.test(job.getKey()))
        .limit(count)
        .map(job -> job.getValue().snapshot())
        .toList()
        .reversed();
  }

  /** The cluster as it now is. */
  public ClusterState cluster() {
    return cluster.snapshot();
  }

  private void settleRunning(Status last, long time, @Nullable String reason) {
    for (JobFold job : running) {
      job.settle(last, time, reason);
      job.stages().forEach(stage -> stages.remove(stage.plan().id()));
    }
    running.clear();
  }

  private void jobEnded(Event.JobEnded event) {
    JobFold job = jobs.get(event.jobId());
    if (job != null && running.remove(job)) {
      job.ended(event);
    }
  }

  private void jobStarted(Event.JobStarted job) {
    List<StageFold> own = new ArrayList<>();
    for (StagePlan plan : job.stages()) {
      own.add(stages.computeIfAbsent(plan.id(), _ -> new StageFold(plan)));
    }
    var fold = new JobFold(job, own, cluster.snapshot());
    jobs.put(job.jobId(), fold);
    running.add(fold);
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
