package dev.kindling.profile.event;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened on a cluster. Job and stage ids are unique within a kernel's life, and
 * only jobs that run at the same time share a stage: a later job that needs the same shuffle gets a
 * stage of its own, which is skipped by never being started.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "event")
public sealed interface Event {
  /** The cluster started, or was replaced by one of another shape. Cached blocks are gone. */
  record ClusterStarted(List<ExecutorInfo> executors) implements Event {}

  /** An executor joined the cluster, or more is now known of it. */
  record ExecutorAdded(ExecutorInfo executor) implements Event {}

  /** An executor left the cluster, with its cached blocks. */
  record ExecutorRemoved(String executor) implements Event {}

  /**
   * An action submitted a job.
   *
   * @param jobId negative for a job that stands in for one whose start was not recorded
   * @param description what the application said of the job, if anything
   * @param stages parents before children, so the last one is the result stage
   */
  record JobStarted(
      int jobId,
      long time,
      String action,
      @Nullable String description,
      @Nullable CallSite site,
      List<StagePlan> stages)
      implements Event {
    /** A job with no description. */
    public JobStarted(
        int jobId, long time, String action, @Nullable CallSite site, List<StagePlan> stages) {
      this(jobId, time, action, null, site, stages);
    }
  }

  /**
   * A stage was submitted with this many tasks, which may be fewer than it has partitions. It is
   * submitted again when a shuffle's output was lost.
   */
  record StageStarted(int stageId, long time, int tasks) implements Event {}

  /** A task took a core. */
  record TaskStarted(int stageId, int partition, Slot slot, long time) implements Event {}

  /**
   * A task gave its core back.
   *
   * @param operatorRecords records out of each of the stage's operators, in the plan's order; empty
   *     if the engine does not count them
   * @param cachedOperators ids of the operators whose partition came from the cache
   */
  record TaskEnded(
      int stageId, Task task, List<Long> operatorRecords, List<Integer> cachedOperators)
      implements Event {}

  /**
   * A stage ended.
   *
   * @param keys the keys that it wrote to a shuffle, where those were measured
   */
  record StageEnded(int stageId, long time, Outcome outcome, @Nullable KeyStats keys)
      implements Event {}

  /** A job ended, and if it failed, why. */
  record JobEnded(int jobId, long time, Outcome outcome, @Nullable String failure)
      implements Event {}

  /** A cached partition now takes this many bytes on an executor; 0 means that it was dropped. */
  record BlockUpdated(String executor, int rddId, int partition, long bytes) implements Event {}
}
