package dev.kindling.spark;

import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.rdd.Cancellation;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.spark.util.TaskCompletionListener;
import dev.kindling.spark.util.TaskFailureListener;
import dev.kindling.spark.util.TaskInterruptListener;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The context of one attempt of a task, which is made when its code first asks. */
final class LiveTaskContext extends TaskContext {
  private static final long serialVersionUID = 1;
  private static final Map<TaskScope, LiveTaskContext> ASKED = new ConcurrentHashMap<>();

  private final TaskScope task;
  private final Deque<TaskCompletionListener> completionListeners = new ArrayDeque<>();
  private final Deque<TaskFailureListener> failureListeners = new ArrayDeque<>();
  private volatile @Nullable Throwable failure;
  private volatile boolean ending;
  private boolean ended;

  private LiveTaskContext(TaskScope task) {
    this.task = task;
  }

  static LiveTaskContext of(TaskScope task) {
    LiveTaskContext known = ASKED.get(task);
    if (known == null) {
      known = new LiveTaskContext(task);
      ASKED.put(task, known);
      task.atEnd(known::end);
    }
    return known;
  }

  @Override
  public int stageId() {
    return task.stageId();
  }

  @Override
  public int stageAttemptNumber() {
    return task.stageAttemptNumber();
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
    return task.attemptNumber();
  }

  @Override
  public long taskAttemptId() {
    return task.attemptId();
  }

  @Override
  public boolean isCompleted() {
    return ending;
  }

  @Override
  public boolean isFailed() {
    return failure != null;
  }

  @Override
  public boolean isInterrupted() {
    return task.isCancelled();
  }

  @Override
  public @Nullable String getLocalProperty(String key) {
    return task.properties().get(key);
  }

  @Override
  public Properties getLocalProperties() {
    var copy = new Properties();
    copy.putAll(task.properties());
    return copy;
  }

  @Override
  public synchronized TaskContext addTaskCompletionListener(TaskCompletionListener listener) {
    completionListeners.push(listener);
    return afterAdding();
  }

  @Override
  public synchronized TaskContext addTaskFailureListener(TaskFailureListener listener) {
    failureListeners.push(listener);
    return afterAdding();
  }

  @Override
  public TaskContext addTaskInterruptListener(TaskInterruptListener listener) {
    Cancellation.watch(task, () -> listener.onTaskInterrupted(this, "The task was cancelled"));
    return this;
  }

  /** A listener that comes too late is told at once. */
  private TaskContext afterAdding() {
    if (ended) {
      tellListeners();
    }
    return this;
  }

  private synchronized void end(@Nullable Throwable thrown) {
    failure = thrown;
    tellListeners();
    ended = true;
    ASKED.remove(task);
    Throwable ofListener = failure;
    if (thrown == null && ofListener != null) {
      throw Unchecked.rethrow(ofListener);
    }
  }

  /** All are told, even if one throws. That is a failure too, of which failure listeners hear. */
  private void tellListeners() {
    while (!completionListeners.isEmpty() || (isFailed() && !failureListeners.isEmpty())) {
      Throwable known = failure;
      try {
        if (known != null && !failureListeners.isEmpty()) {
          failureListeners.pop().onTaskFailure(this, known);
        } else {
          ending = true;
          completionListeners.pop().onTaskCompletion(this);
        }
      } catch (Throwable thrown) {
        if (known == null) {
          failure = thrown;
        } else if (!known.equals(thrown)) {
          known.addSuppressed(thrown);
        }
      }
    }
    ending = true;
  }
}
