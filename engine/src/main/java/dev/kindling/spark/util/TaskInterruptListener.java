package dev.kindling.spark.util;

import dev.kindling.spark.TaskContext;
import java.util.EventListener;

/** Is told, on another thread, when a task is cancelled. */
public interface TaskInterruptListener extends EventListener {
  void onTaskInterrupted(TaskContext context, String reason);
}
