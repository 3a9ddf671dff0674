package dev.kindling.engine.sql.function.value;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.type.IntervalField;
import dev.kindling.engine.sql.vector.CalendarInterval;
import dev.kindling.engine.sql.vector.Micros;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads intervals. */
public final class IntervalReader {
  private static final Pattern LITERAL =
      Pattern.compile("(?i)interval\\s+([+-])?'(.*)'\\s+(\\w+)(?:\\s+to\\s+(\\w+))?");
  private static final Pattern AMOUNT =
      Pattern.compile("\\s*([+-]?)\\s*(\\d+\\.?\\d*|\\.\\d+)\\s+([a-z]+?)s?(?:\\s+|$)");
  private static final Map<String, Unit> UNITS =
      Map.of(
          "year",
          new Unit(IntervalField.YEAR),
          "month",
          new Unit(IntervalField.MONTH),
          "week",
          new Unit(IntervalField.DAY, 7 * Micros.DAY),
          "day",
          new Unit(IntervalField.DAY),
          "hour",
          new Unit(IntervalField.HOUR),
          "minute",
          new Unit(IntervalField.MINUTE),
          "second",
          new Unit(IntervalField.SECOND),
          "millisecond",
          new Unit(IntervalField.SECOND, Micros.MILLISECOND),
          "microsecond",
          new Unit(IntervalField.SECOND, 1));

  /** An interval, and the fields that its text named. */
  public record Spelled(CalendarInterval interval, SortedSet<IntervalField> fields) {}

  /** A unit, with its size in months or in microseconds. */
  private record Unit(IntervalField field, long size) {
    Unit(IntervalField field) {
      this(field, field.size());
    }
  }

  private IntervalReader() {}

  /**
   * Reads a text such as {@code 1 day 2 hours}. It gives null if that is malformed or too large.
   */
  public static @Nullable Spelled spelled(String text) {
    String rest = text.trim().toLowerCase(Locale.ROOT).replaceFirst("^interval\\s", "");
    Matcher amount = AMOUNT.matcher(rest);
    var total = new CalendarInterval(0, 0, 0);
    SortedSet<IntervalField> fields = new TreeSet<>();
    try {
      do {
        Unit unit = amount.lookingAt() ? UNITS.get(amount.group(3)) : null;
        if (unit == null || (amount.group(2).contains(".") && unit.size() != Micros.SECOND)) {
          return null;
        }
        total = plus(total, new BigDecimal(amount.group(1) + amount.group(2)), unit);
        fields.add(unit.field());
      } while (amount.region(amount.end(), rest.length()).regionStart() < rest.length());
    } catch (ArithmeticException e) {
      return null;
    }
    return new Spelled(total, fields);
  }

  /** Reads {@code 1 2:03} or {@code INTERVAL '1 2:03' DAY TO MINUTE}, as months or microseconds. */
  public static long ansi(String text, IntervalField start, IntervalField end) {
    Matcher literal = LITERAL.matcher(text.trim());
    if (!literal.matches()) {
      return unitToUnit(text.trim(), start, end);
    }
    String last = Objects.requireNonNullElse(literal.group(4), literal.group(3));
    if (!start.name().equalsIgnoreCase(literal.group(3)) || !end.name().equalsIgnoreCase(last)) {
      throw unmatched(text, start, end);
    }
    long amount = unitToUnit(literal.group(2), start, end);
    return "-".equals(literal.group(1)) ? -amount : amount;
  }

  private static CalendarInterval plus(CalendarInterval total, BigDecimal count, Unit unit) {
    int months = total.months();
    int days = total.days();
    long micros = total.microseconds();
    switch (unit.field()) {
      case YEAR, MONTH ->
          months =
              Math.addExact(months, Math.multiplyExact(count.intValueExact(), (int) unit.size()));
      case DAY ->
          days =
              Math.addExact(
                  days,
                  Math.multiplyExact(count.intValueExact(), (int) (unit.size() / Micros.DAY)));
      default ->
          micros =
              Math.addExact(
                  micros,
                  count.multiply(BigDecimal.valueOf(unit.size())).toBigInteger().longValueExact());
    }
    return new CalendarInterval(months, days, micros);
  }

  private static long unitToUnit(String text, IntervalField start, IntervalField end) {
    Matcher parts = format(start, end).matcher(text);
    if (!parts.matches()) {
      throw unmatched(text, start, end);
    }
    BigInteger total = BigInteger.ZERO;
    int group = 2;
    long larger = 0;
    for (IntervalField field : EnumSet.range(start, end)) {
      BigInteger amount =
          new BigDecimal(parts.group(group++))
              .multiply(BigDecimal.valueOf(field.size()))
              .toBigInteger();
      if (field != start && amount.compareTo(BigInteger.valueOf(larger)) >= 0) {
        throw outOfRange(text, start);
      }
      total = total.add(amount);
      larger = field.size();
    }
    total = parts.group(1).equals("-") ? total.negate() : total;
    if (total.bitLength() >= (isMonths(start) ? Integer.SIZE : Long.SIZE)) {
      throw outOfRange(text, start);
    }
    return total.longValue();
  }

  private static Pattern format(IntervalField start, IntervalField end) {
    var format = new StringBuilder("([+-]?)");
    for (IntervalField field : EnumSet.range(start, end)) {
      if (field != start) {
        format.append(field == IntervalField.MONTH ? '-' : field == IntervalField.HOUR ? ' ' : ':');
      }
      format.append(field == start || isMonths(field) ? "(\\d+" : "(\\d\\d?");
      format.append(field == IntervalField.SECOND ? "(?:\\.\\d{1,9})?)" : ")");
    }
    return Pattern.compile(format.toString());
  }

  private static boolean isMonths(IntervalField field) {
    return field.compareTo(IntervalField.MONTH) <= 0;
  }

  private static QueryException unmatched(String text, IntervalField start, IntervalField end) {
    return Failures.illegal(
        "INVALID_INTERVAL_FORMAT.UNMATCHED_FORMAT_STRING" + (isMonths(start) ? "" : "_WITH_NOTICE"),
        "'" + text + "' is no interval from " + start + " to " + end + ".");
  }

  private static QueryException outOfRange(String text, IntervalField start) {
    return Failures.illegal(
        isMonths(start)
            ? "INVALID_INTERVAL_FORMAT.INTERVAL_PARSING"
            : "INVALID_INTERVAL_FORMAT.DAY_TIME_PARSING",
        "A field of the interval '" + text + "' is out of range.");
  }
}
