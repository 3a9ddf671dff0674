package dev.kindling.spark;

import dev.kindling.engine.sql.error.QueryException;

/** A query asked for an element that an array does not have. */
public class SparkArrayIndexOutOfBoundsException extends ArrayIndexOutOfBoundsException
    implements SparkThrowable {
  private static final long serialVersionUID = 1;

  /** Not part of Spark's API. */
  public SparkArrayIndexOutOfBoundsException(QueryException error) {
    super(error.getMessage());
  }
}
