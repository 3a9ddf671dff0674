package dev.kindling.spark.status;

import dev.kindling.profile.event.Outcome;
import dev.kindling.spark.JobExecutionStatus;
import dev.kindling.spark.SparkJobInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A job, and the group that it was started in. */
record JobInfo(int jobId, @Nullable String group, List<Integer> stages, JobExecutionStatus status)
    implements SparkJobInfo {
  @Override
  public int[] stageIds() {
    return stages.stream().mapToInt(Integer::intValue).toArray();
  }

  JobInfo in(@Nullable String name) {
    return new JobInfo(jobId, name, stages, status);
  }

  JobInfo ended(Outcome outcome) {
    return new JobInfo(
        jobId,
        group,
        stages,
        outcome == Outcome.SUCCEEDED ? JobExecutionStatus.SUCCEEDED : JobExecutionStatus.FAILED);
  }
}
