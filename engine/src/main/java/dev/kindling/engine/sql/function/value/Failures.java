package dev.kindling.engine.sql.function.value;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.error.QueryException.Kind;
import dev.kindling.engine.sql.type.SqlType;
import java.util.stream.Stream;

/** The errors that many functions share. */
public final class Failures {
  private Failures() {}

  public static QueryException overflow(SqlType type) {
    if (Types.isTimestamp(type)) {
      return Kind.ARITHMETIC.error(
          "DATETIME_OVERFLOW", "The result is beyond the range of timestamps.");
    }
    if (Types.isAnsiInterval(type)) {
      return Kind.ARITHMETIC.error(
          "INTERVAL_ARITHMETIC_OVERFLOW.WITHOUT_SUGGESTION",
          "The result is too large for an interval.");
    }
    return Kind.ARITHMETIC.error(
        "ARITHMETIC_OVERFLOW",
        "The result does not fit "
            + type.sqlName()
            + ". Use a wider type, or the function's try_ form to get NULL.");
  }

  public static QueryException divisionByZero() {
    return Kind.ARITHMETIC.error(
        "DIVIDE_BY_ZERO", "The divisor is zero. Use try_divide to get NULL instead.");
  }

  public static QueryException remainderByZero() {
    return Kind.ARITHMETIC.error(
        "REMAINDER_BY_ZERO", "The divisor is zero. Use try_mod to get NULL instead.");
  }

  public static QueryException castOverflow(Object value, SqlType to) {
    return Kind.ARITHMETIC.error(
        "CAST_OVERFLOW",
        "The value "
            + value
            + " does not fit "
            + to.sqlName()
            + ". Use try_cast to get NULL instead.");
  }

  public static QueryException malformed(Object value, SqlType to) {
    Kind kind =
        to.isNumeric() ? Kind.NUMBER_FORMAT : Types.isDateTime(to) ? Kind.DATE_TIME : Kind.RUNTIME;
    return kind.error(
        "CAST_INVALID_INPUT",
        "'"
            + value
            + "' cannot be read as "
            + to.sqlName()
            + ". Correct the value, or use try_cast to get NULL instead.");
  }

  /** An argument whose value the function cannot work with. */
  public static QueryException invalidParameter(String subCondition, String reason) {
    return Kind.RUNTIME.error("INVALID_PARAMETER_VALUE." + subCondition, reason);
  }

  public static QueryException illegal(String condition, String reason) {
    return Kind.ILLEGAL_ARGUMENT.error(condition, reason);
  }

  /** Whether the call itself is at fault rather than a value, so that NULL is no answer. */
  public static boolean isOfTheCall(QueryException failure) {
    return Stream.of("INCONSISTENT_BEHAVIOR", "INVALID_DATETIME_PATTERN", "UNSUPPORTED_FEATURE")
        .anyMatch(failure.condition()::startsWith);
  }
}
