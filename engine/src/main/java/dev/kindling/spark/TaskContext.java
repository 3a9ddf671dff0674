package dev.kindling.spark;

import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.engine.scheduler.Cluster;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Tells a task's code about the task. */
public abstract class TaskContext implements Serializable {
  private static final long serialVersionUID = 1;

  /** The calling task's context, or null on the driver. */
  public static @Nullable TaskContext get() {
    TaskScope task = Cluster.currentTask();
    return task == null ? null : new Running(task);
  }

  /** The calling task's partition, or 0 on the driver. */
  public static int getPartitionId() {
    TaskScope task = Cluster.currentTask();
    return task == null ? 0 : task.partition();
  }

  public abstract int stageId();

  public abstract int stageAttemptNumber();

  public abstract int partitionId();

  public abstract int numPartitions();

  public abstract int attemptNumber();

  public abstract long taskAttemptId();

  public abstract boolean isInterrupted();

  /** Neither stages nor tasks are retried, so every attempt is the first. */
  private static final class Running extends TaskContext {
    private static final long serialVersionUID = 1;

    private final TaskScope task;

    Running(TaskScope task) {
      this.task = task;
    }

    @Override
    public int stageId() {
      return task.stageId();
    }

    @Override
    public int stageAttemptNumber() {
      return 0;
    }

    @Override
    public int partitionId() {
      return task.partition();
    }

    @Override
    public int numPartitions() {
      return task.stagePartitions();
    }

    @Override
    public int attemptNumber() {
      return 0;
    }

    @Override
    public long taskAttemptId() {
      return task.attemptId();
    }

    @Override
    public boolean isInterrupted() {
      return task.isCancelled();
    }
  }
}
