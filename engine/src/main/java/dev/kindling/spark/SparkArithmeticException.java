package dev.kindling.spark;

import dev.kindling.engine.sql.error.QueryException;

/** A query divided by zero, or a number did not fit its type. */
public class SparkArithmeticException extends ArithmeticException implements SparkThrowable {
  private static final long serialVersionUID = 1;

  /** Not part of Spark's API. */
  public SparkArithmeticException(QueryException error) {
    super(error.getMessage());
  }
}
