package dev.kindling.spark;

import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.engine.scheduler.Cluster;

/** Tells code where it runs. */
public class SparkEnv {
  private final String executorId;

  private SparkEnv(String executorId) {
    this.executorId = executorId;
  }

  /** That of the calling thread. */
  public static SparkEnv get() {
    TaskScope task = Cluster.currentTask();
    return new SparkEnv(task == null ? "driver" : task.executorId());
  }

  /** An executor's number, or "driver". */
  public String executorId() {
    return executorId;
  }
}
