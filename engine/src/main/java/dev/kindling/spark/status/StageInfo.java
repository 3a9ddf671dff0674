package dev.kindling.spark.status;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Outcome;
import dev.kindling.spark.SparkStageInfo;
import java.util.concurrent.TimeUnit;

/** The counts of a stage's latest attempt. */
record StageInfo(
    int stageId,
    int currentAttemptId,
    long submissionTime,
    String name,
    int numTasks,
    int numActiveTasks,
    int numCompletedTasks,
    int numFailedTasks)
    implements SparkStageInfo {
  static StageInfo planned(int id, String name, int tasks) {
    return new StageInfo(id, 0, 0, name, tasks, 0, 0, 0);
  }

  StageInfo started(Event.StageStarted event) {
    int attempt = submissionTime == 0 ? 0 : currentAttemptId + 1;
    long millis = TimeUnit.MICROSECONDS.toMillis(event.time());
    return new StageInfo(stageId, attempt, millis, name, event.tasks(), numActiveTasks, 0, 0);
  }

  StageInfo taskStarted() {
    return plus(1, 0, 0);
  }

  StageInfo taskEnded(Outcome outcome) {
    return plus(-1, outcome == Outcome.SUCCEEDED ? 1 : 0, outcome == Outcome.FAILED ? 1 : 0);
  }

  private StageInfo plus(int active, int completed, int failed) {
    return new StageInfo(
        stageId,
        currentAttemptId,
        submissionTime,
        name,
        numTasks,
        numActiveTasks + active,
        numCompletedTasks + completed,
        numFailedTasks + failed);
  }
}
