package dev.kindling.spark;

import dev.kindling.engine.sql.error.QueryException;

/** A function or a setting got a value that it does not take. */
public class SparkIllegalArgumentException extends IllegalArgumentException
    implements SparkThrowable {
  private static final long serialVersionUID = 1;

  /** Not part of Spark's API. */
  public SparkIllegalArgumentException(QueryException error) {
    super(error.getMessage());
  }
}
