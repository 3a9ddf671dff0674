package dev.kindling.spark;

import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.engine.scheduler.Cluster;
import dev.kindling.spark.resource.ResourceInformation;
import dev.kindling.spark.util.TaskCompletionListener;
import dev.kindling.spark.util.TaskFailureListener;
import dev.kindling.spark.util.TaskInterruptListener;
import java.io.Serializable;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Tells a task's code about the task. */
public abstract class TaskContext implements Serializable {
  private static final long serialVersionUID = 1;

  /** The calling task's context, or null on the driver. */
  public static @Nullable TaskContext get() {
    TaskScope task = Cluster.currentTask();
    return task == null ? null : LiveTaskContext.of(task);
  }

  /** The calling task's partition, or 0 on the driver. */
  public static int getPartitionId() {
    TaskScope task = Cluster.currentTask();
    return task == null ? 0 : task.partition();
  }

  public abstract int stageId();

  /** How often its stage had been started before. */
  public abstract int stageAttemptNumber();

  public abstract int partitionId();

  public abstract int numPartitions();

  /** How often its partition had been tried before. */
  public abstract int attemptNumber();

  /** Unique among all tasks. */
  public abstract long taskAttemptId();

  public abstract boolean isCompleted();

  public abstract boolean isFailed();

  public abstract boolean isInterrupted();

  /** A local property of the thread that started the job, or null. */
  public abstract @Nullable String getLocalProperty(String key);

  /** A copy of all of those. */
  public abstract Properties getLocalProperties();

  /** The last one added is told first. What one throws fails the task. */
  public abstract TaskContext addTaskCompletionListener(TaskCompletionListener listener);

  /** The last one added is told first. */
  public abstract TaskContext addTaskFailureListener(TaskFailureListener listener);

  public abstract TaskContext addTaskInterruptListener(TaskInterruptListener listener);

  /** Every task has one core. */
  public int cpus() {
    return 1;
  }

  /** No task has a device such as a GPU. */
  public Map<String, ResourceInformation> resourcesJMap() {
    return Map.of();
  }
}
