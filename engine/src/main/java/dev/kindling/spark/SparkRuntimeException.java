package dev.kindling.spark;

import dev.kindling.engine.sql.error.QueryException;

/** A query failed on a row. */
public class SparkRuntimeException extends RuntimeException implements SparkThrowable {
  private static final long serialVersionUID = 1;

  /** Not part of Spark's API. */
  public SparkRuntimeException(QueryException error) {
    super(error.getMessage());
  }
}
