package dev.kindling.spark;

import org.jspecify.annotations.Nullable;

/** An error whose kind has a name that programs can test. */
public interface SparkThrowable {
  /** Such as {@code DIVIDE_BY_ZERO}: what the message starts with, in brackets. */
  default @Nullable String getCondition() {
    String message = this instanceof Throwable error ? error.getMessage() : null;
    return message != null && message.matches("(?s)\\[[A-Z_0-9.]+] .*")
        ? message.substring(1, message.indexOf(']'))
        : null;
  }

  default @Nullable String getErrorClass() {
    return getCondition();
  }
}
