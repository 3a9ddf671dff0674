package dev.kindling.spark.util;

import dev.kindling.spark.TaskContext;
import java.util.EventListener;

/** Is told when a task fails, ahead of the completion listeners. */
public interface TaskFailureListener extends EventListener {
  void onTaskFailure(TaskContext context, Throwable error);
}
