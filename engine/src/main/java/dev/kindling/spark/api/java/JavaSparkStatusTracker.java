package dev.kindling.spark.api.java;

import dev.kindling.spark.SparkContext;
import dev.kindling.spark.SparkExecutorInfo;
import dev.kindling.spark.SparkJobInfo;
import dev.kindling.spark.SparkStageInfo;
import dev.kindling.spark.status.StatusBoard;
import org.jspecify.annotations.Nullable;

/** Tells how jobs are getting on. It remembers the last 1,000 that have ended. */
public class JavaSparkStatusTracker {
  private final SparkContext context;

  public JavaSparkStatusTracker(SparkContext context) {
    this.context = context;
  }

  /** The jobs of a group, or with null those of none. */
  public int[] getJobIdsForGroup(@Nullable String group) {
    return board().jobsIn(group);
  }

  public int[] getActiveJobIds() {
    return board().activeJobs();
  }

  public int[] getActiveStageIds() {
    return board().activeStages();
  }

  /** Null if the job is not known. */
  public @Nullable SparkJobInfo getJobInfo(int jobId) {
    return board().job(jobId);
  }

  /** Null if the stage is not known. */
  public @Nullable SparkStageInfo getStageInfo(int stageId) {
    return board().stage(stageId);
  }

  /** The executors that are alive. */
  public SparkExecutorInfo[] getExecutorInfos() {
    return board().executors();
  }

  private StatusBoard board() {
    return context.host().status();
  }
}
