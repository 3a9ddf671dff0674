package dev.kindling.spark.util;

import dev.kindling.spark.TaskContext;
import java.util.EventListener;

/** Is told when a task ends, however it does. */
public interface TaskCompletionListener extends EventListener {
  void onTaskCompletion(TaskContext context);
}
