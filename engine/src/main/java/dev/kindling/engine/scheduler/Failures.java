package dev.kindling.engine.scheduler;

import dev.kindling.engine.data.Unchecked;
import org.jspecify.annotations.Nullable;

/**
 * Makes the exception that the API throws for a failed job. It lets the engine not know the API.
 */
@FunctionalInterface
public interface Failures {
  Exception create(String message, @Nullable Throwable cause);

  /** Throws it. The result only lets a call end a method. */
  default RuntimeException raise(String message, @Nullable Throwable cause) {
    return Unchecked.rethrow(create(message, cause));
  }

  /** Throws for a function or value that cannot be sent to a task. */
  default RuntimeException notSerializable(Exception cause) {
    String reason = cause.toString();
    String hint =
        reason.contains("SparkContext")
            ? ". A context exists only on the driver, so a task cannot use it."
            : "";
    return raise("Task not serializable: " + reason + hint, cause);
  }
}
