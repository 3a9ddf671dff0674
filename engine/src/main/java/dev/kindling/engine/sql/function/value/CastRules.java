package dev.kindling.engine.sql.function.value;

import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.SqlType;

/** Which casts are allowed, and which may give null. */
public final class CastRules {
  private CastRules() {}

  /** Whether CAST may do it. */
  public static boolean allows(SqlType from, SqlType to) {
    if (from.equals(to) || from == Atomic.NULL || to == Atomic.STRING) {
      return true;
    }
    if (Types.isNested(from) || Types.isNested(to)) {
      return Types.partsMatch(from, to, CastRules::allows);
    }
    return from == Atomic.STRING
        ? to != Atomic.NULL
        : allowsSimple(from, to) || allowsSimple(to, from);
  }

  /** Between simple types other than strings, what may be cast one way may be cast back. */
  private static boolean allowsSimple(SqlType one, SqlType other) {
    if (one.isNumeric()) {
      return other.isNumeric()
          || other == Atomic.BOOLEAN
          || other == Atomic.TIMESTAMP
          || (Types.isAnsiInterval(other) && !one.isFloating());
    }
    return areTimesOfOneKind(one, other);
  }

  /** Whether INSERT may do it, as may a function to its argument. */
  public static boolean allowsStoring(SqlType from, SqlType to) {
    if (from.equals(to) || from == Atomic.NULL) {
      return true;
    }
    if (Types.isNested(from)) {
      return Types.partsMatch(from, to, CastRules::allowsStoring);
    }
    return to == Atomic.STRING
        || (from.isNumeric() && to.isNumeric())
        || areTimesOfOneKind(from, to);
  }

  private static boolean areTimesOfOneKind(SqlType one, SqlType other) {
    return (Types.isDateTime(one) && Types.isDateTime(other))
        || (Types.isAnsiInterval(one) && one.getClass() == other.getClass());
  }

  /** Whether Spark's schemas say that it may give null for a value. */
  public static boolean mayGiveNull(SqlType from, SqlType to) {
    if (from == Atomic.NULL || from.equals(to) || to == Atomic.STRING) {
      return false;
    }
    if (from == Atomic.STRING) {
      return to != Atomic.BINARY;
    }
    if (from == Atomic.DATE || to == Atomic.DATE) {
      return from != Atomic.TIMESTAMP && to != Atomic.TIMESTAMP;
    }
    return to instanceof Decimal decimal ? !alwaysFits(from, decimal) : mayNotFit(from, to);
  }

  /** Whether it neither fails nor loses anything. */
  public static boolean widens(SqlType from, SqlType to) {
    if (from.equals(to) || from == Atomic.NULL || (to == Atomic.STRING && !Types.isNested(from))) {
      return true;
    }
    if (to instanceof Decimal decimal) {
      return (from.isIntegral() || from instanceof Decimal)
          && Decimals.holds(decimal, Decimals.holding(from));
    }
    if (from instanceof Atomic narrow && from.isNumeric() && to.isNumeric()) {
      return narrow.compareTo((Atomic) to) < 0;
    }
    return to != Atomic.DATE && areTimesOfOneKind(from, to);
  }

  private static boolean mayNotFit(SqlType from, SqlType to) {
    if (to == Atomic.TIMESTAMP) {
      return from.isFloating();
    }
    return to.isIntegral()
        && (from.isFloating()
            || from instanceof Decimal
            || (from == Atomic.TIMESTAMP && to != Atomic.LONG));
  }

  private static boolean alwaysFits(SqlType from, Decimal to) {
    if (from instanceof Decimal decimal
        && Decimals.wholeDigits(to) > Decimals.wholeDigits(decimal)) {
      return true;
    }
    return widens(from == Atomic.BOOLEAN ? Decimals.holding(from) : from, to);
  }
}
