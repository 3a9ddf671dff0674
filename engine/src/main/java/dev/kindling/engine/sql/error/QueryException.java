package dev.kindling.engine.sql.error;

import dev.kindling.engine.data.Verdict;
import org.jspecify.annotations.Nullable;

/** A query's failure. The API turns it into the exception that Spark has for its kind. */
public final class QueryException extends RuntimeException implements Verdict {
  private static final long serialVersionUID = 1;

  /** The condition of whatever Spark has and the embedded engine lacks. */
  public static final String NOT_EMBEDDED = "UNSUPPORTED_FEATURE.EMBEDDED_ENGINE";

  private final Kind kind;
  private final String condition;
  private final String reason;
  private @Nullable Origin origin;

  /** Which of Spark's exception classes it becomes. */
  public enum Kind {
    PARSE,
    ANALYSIS,
    ARITHMETIC,
    NUMBER_FORMAT,
    DATE_TIME,
    INDEX_OUT_OF_BOUNDS,
    ILLEGAL_ARGUMENT,
    UNSUPPORTED,
    RUNTIME,
    /** A plain {@code SparkException}. */
    EXECUTION;

    public QueryException error(String condition, String reason) {
      return new QueryException(this, condition, reason, null);
    }

    public QueryException error(String condition, String reason, Throwable cause) {
      return new QueryException(this, condition, reason, cause);
    }
  }

  private QueryException(Kind kind, String condition, String reason, @Nullable Throwable cause) {
    super(reason, cause);
    this.kind = kind;
    this.condition = condition;
    this.reason = reason;
  }

  public static QueryException analysis(String condition, String reason) {
    return Kind.ANALYSIS.error(condition, reason);
  }

  public static QueryException parse(String condition, String reason) {
    return Kind.PARSE.error(condition, reason);
  }

  public static QueryException runtime(String condition, String reason) {
    return Kind.RUNTIME.error(condition, reason);
  }

  /** Refuses, by name, something that Spark can do. */
  public static QueryException notEmbedded(String what) {
    return Kind.UNSUPPORTED.error(
        NOT_EMBEDDED,
        "The embedded engine does not support " + what + ". Run it on Spark: %engine spark.");
  }

  /** Says where in a query it arose, unless a narrower place is known already. */
  public QueryException at(@Nullable Origin place) {
    if (origin == null) {
      origin = place;
    }
    return this;
  }

  public Kind kind() {
    return kind;
  }

  public String condition() {
    return condition;
  }

  /** The message without its condition and its place. */
  public String reason() {
    return reason;
  }

  public @Nullable Origin origin() {
    return origin;
  }

  @Override
  public String getMessage() {
    return "[" + condition + "] " + reason + (origin == null ? "" : "\n" + origin.underlined());
  }
}
