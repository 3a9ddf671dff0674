package dev.kindling.spark;

import java.io.Serializable;

/** The latest attempt of a stage, at one moment. */
public interface SparkStageInfo extends Serializable {
  int stageId();

  int currentAttemptId();

  /** In milliseconds since the epoch, or 0 if it has not started. */
  long submissionTime();

  String name();

  int numTasks();

  int numActiveTasks();

  int numCompletedTasks();

  int numFailedTasks();
}
