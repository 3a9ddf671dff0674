package dev.kindling.spark;

import dev.kindling.engine.sql.error.QueryException;
import java.time.DateTimeException;

/** A query met a date or a time that does not exist. */
public class SparkDateTimeException extends DateTimeException implements SparkThrowable {
  private static final long serialVersionUID = 1;

  /** Not part of Spark's API. */
  public SparkDateTimeException(QueryException error) {
    super(error.getMessage());
  }
}
