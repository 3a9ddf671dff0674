package dev.kindling.spark.sql;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.spark.SparkThrowable;

/** A query makes no sense. As on Spark, it is a checked exception that few methods declare. */
public class AnalysisException extends Exception implements SparkThrowable {
  private static final long serialVersionUID = 1;

  /** Not part of Spark's API. */
  public AnalysisException(QueryException error) {
    super(error.getMessage());
  }

  /** The message's first line. */
  public String getSimpleMessage() {
    return String.valueOf(getMessage()).lines().findFirst().orElse("");
  }
}
