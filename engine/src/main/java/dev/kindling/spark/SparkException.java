package dev.kindling.spark;

import org.jspecify.annotations.Nullable;

/** A job failed. As on Spark, it is a checked exception that no method declares. */
public class SparkException extends Exception implements SparkThrowable {
  private static final long serialVersionUID = 1;

  public SparkException(String message) {
    super(message);
  }

  public SparkException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
