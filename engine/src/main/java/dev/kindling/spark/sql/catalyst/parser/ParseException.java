package dev.kindling.spark.sql.catalyst.parser;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.spark.sql.AnalysisException;

/** A text is not SQL. */
public class ParseException extends AnalysisException {
  private static final long serialVersionUID = 1;

  /** Not part of Spark's API. */
  public ParseException(QueryException error) {
    super(error);
  }
}
