package dev.kindling.spark.status;

import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Operator;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.model.ClusterFold;
import dev.kindling.profile.model.ClusterState;
import dev.kindling.spark.JobExecutionStatus;
import dev.kindling.spark.SparkExecutorInfo;
import dev.kindling.spark.SparkJobInfo;
import dev.kindling.spark.SparkStageInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Folds a cluster's events into the state of its latest jobs and its executors. */
public final class StatusBoard implements Consumer<Event> {
  private static final int ENDED_JOBS_KEPT = 1_000;

  private final NavigableMap<Integer, JobInfo> jobs = new TreeMap<>();
  private final Deque<Integer> endedJobs = new ArrayDeque<>();
  private final Map<Integer, StageInfo> stages = new HashMap<>();
  private final SortedSet<Integer> activeStages = new TreeSet<>();
  private final ClusterFold cluster = new ClusterFold(ClusterState.EMPTY);

  @Override
  public synchronized void accept(Event event) {
    cluster.accept(event);
    switch (event) {
      case Event.JobStarted job -> add(job);
      case Event.JobEnded job -> end(job);
      case Event.StageStarted stage -> {
        activeStages.add(stage.stageId());
        stages.computeIfPresent(stage.stageId(), (_, info) -> info.started(stage));
      }
      case Event.StageEnded stage -> activeStages.remove(stage.stageId());
      case Event.TaskStarted task ->
          stages.computeIfPresent(task.stageId(), (_, info) -> info.taskStarted());
      case Event.TaskEnded ended ->
          stages.computeIfPresent(
              ended.stageId(), (_, info) -> info.taskEnded(ended.task().outcome()));
      default -> {}
    }
  }

  /** Notes the group of a job that has started. */
  public synchronized void putInGroup(int jobId, String group) {
    jobs.computeIfPresent(jobId, (_, job) -> job.in(group));
  }

  /** The latest first. Null stands for no group. */
  public int[] jobsIn(@Nullable String group) {
    return jobIds(job -> Objects.equals(job.group(), group));
  }

  /** The latest first. */
  public int[] activeJobs() {
    return jobIds(job -> job.status() == JobExecutionStatus.RUNNING);
  }

  public synchronized int[] activeStages() {
    return activeStages.stream().mapToInt(Integer::intValue).toArray();
  }

  public synchronized @Nullable SparkJobInfo job(int id) {
    return jobs.get(id);
  }

  public synchronized @Nullable SparkStageInfo stage(int id) {
    return stages.get(id);
  }

  public synchronized SparkExecutorInfo[] executors() {
    return cluster.snapshot().living().stream()
        .map(
            load ->
                new ExecutorStatus(
                    load.memory().cache(), load.running().size(), load.executor().memoryBytes()))
        .toArray(SparkExecutorInfo[]::new);
  }

  private synchronized int[] jobIds(Predicate<JobInfo> which) {
    return jobs.descendingMap().values().stream().filter(which).mapToInt(JobInfo::jobId).toArray();
  }

  /** The last stage is named after the action, and each other one after its last operator. */
  private void add(Event.JobStarted job) {
    List<Integer> ids = new ArrayList<>();
    for (StagePlan plan : job.stages()) {
      Operator last = plan.operators().getLast();
      ids.add(plan.id());
      String name =
          ids.size() == job.stages().size()
              ? nameOf(job.action(), job.site())
              : nameOf(last.name(), last.site());
      stages.putIfAbsent(plan.id(), StageInfo.planned(plan.id(), name, plan.partitions()));
    }
    jobs.put(job.jobId(), new JobInfo(job.jobId(), null, ids, JobExecutionStatus.RUNNING));
  }

  private void end(Event.JobEnded ended) {
    jobs.computeIfPresent(ended.jobId(), (_, job) -> job.ended(ended.outcome()));
    endedJobs.add(ended.jobId());
    JobInfo oldest = endedJobs.size() > ENDED_JOBS_KEPT ? jobs.remove(endedJobs.remove()) : null;
    if (oldest != null) {
      oldest.stages().forEach(stages::remove);
    }
  }

  private static String nameOf(String call, @Nullable CallSite site) {
    return site == null ? call : call + " at " + site.describe();
  }
}
