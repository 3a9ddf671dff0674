package dev.kindling.engine.sql.vector;

import dev.kindling.engine.sql.type.IntervalField;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.StringJoiner;

/** Writes intervals. */
final class IntervalText {
  private IntervalText() {}

  /** Such as {@code INTERVAL '1 02:03' DAY TO MINUTE}. */
  static String of(long amount, IntervalField start, IntervalField end) {
    var text = new StringBuilder(amount < 0 ? "INTERVAL '-" : "INTERVAL '");
    // Unsigned, so that the least long has a magnitude too.
    long rest = amount < 0 ? -amount : amount;
    for (IntervalField field : EnumSet.range(start, end)) {
      if (field != start) {
        text.append(field == IntervalField.MONTH ? '-' : field == IntervalField.HOUR ? ' ' : ':');
      }
      long count = Long.divideUnsigned(rest, field.size());
      if (count < 10 && field.compareTo(IntervalField.DAY) > 0) {
        text.append('0');
      }
      text.append(
          field == IntervalField.SECOND
              ? seconds(new BigInteger(Long.toUnsignedString(rest)))
              : count);
      rest = Long.remainderUnsigned(rest, field.size());
    }
    return text + "' " + start + (start == end ? "" : " TO " + end);
  }

  /** Such as {@code 1 years 2 days}. */
  static String of(CalendarInterval interval) {
    long micros = interval.microseconds();
    var text = new StringJoiner(" ").setEmptyValue("0 seconds");
    add(text, interval.months() / 12, "years");
    add(text, interval.months() % 12, "months");
    add(text, interval.days(), "days");
    add(text, micros / Micros.HOUR, "hours");
    add(text, micros % Micros.HOUR / Micros.MINUTE, "minutes");
    if (micros % Micros.MINUTE != 0) {
      text.add(seconds(BigInteger.valueOf(micros % Micros.MINUTE)) + " seconds");
    }
    return text.toString();
  }

  private static void add(StringJoiner text, long count, String unit) {
    if (count != 0) {
      text.add(count + " " + unit);
    }
  }

  private static String seconds(BigInteger micros) {
    return new BigDecimal(micros, 6).stripTrailingZeros().toPlainString();
  }
}
