package dev.kindling.spark;

import dev.kindling.engine.sql.error.QueryException;

/** A query cast a text that is no number. */
public class SparkNumberFormatException extends NumberFormatException implements SparkThrowable {
  private static final long serialVersionUID = 1;

  /** Not part of Spark's API. */
  public SparkNumberFormatException(QueryException error) {
    super(error.getMessage());
  }
}
