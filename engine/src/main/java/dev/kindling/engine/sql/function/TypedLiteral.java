package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.DateTimeText;
import dev.kindling.engine.sql.function.value.IntervalReader;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.DayTime;
import dev.kindling.engine.sql.type.IntervalField;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.YearMonth;
import dev.kindling.engine.sql.vector.CalendarInterval;
import dev.kindling.engine.sql.vector.Micros;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** A literal that is written as a type and a string. */
record TypedLiteral(String type, String text, ZoneId zone) {
  Literal read() {
    return switch (type) {
      case "DATE" -> date();
      case "TIMESTAMP", "TIMESTAMP_LTZ" -> timestamp(Atomic.TIMESTAMP);
      case "TIMESTAMP_NTZ" -> timestamp(Atomic.TIMESTAMP_NTZ);
      case "INTERVAL" -> interval();
      case "X" -> bytes();
      case "TIME" -> throw QueryException.notEmbedded("the type TIME");
      default ->
          throw QueryException.parse(
              "UNSUPPORTED_TYPED_LITERAL", "There are no literals of the type " + type + ".");
    };
  }

  private Literal date() {
    LocalDate named = DateTimeText.namedDay(text, zone);
    return of(
        named == null ? DateTimeText.date(text) : Long.valueOf(named.toEpochDay()), Atomic.DATE);
  }

  private Literal timestamp(SqlType kind) {
    LocalDate named = DateTimeText.namedDay(text, zone);
    if (named == null) {
      return of(DateTimeText.timestamp(text, kind, zone), kind);
    }
    LocalDateTime time =
        text.trim().equalsIgnoreCase("now") ? LocalDateTime.now(zone) : named.atStartOfDay();
    return of(named.equals(LocalDate.EPOCH) ? 0 : Micros.of(time, Types.zoneOf(kind, zone)), kind);
  }

  private Literal interval() {
    IntervalReader.Spelled read = IntervalReader.spelled(text);
    if (read == null) {
      throw malformed();
    }
    CalendarInterval interval = read.interval();
    IntervalField start = read.fields().first();
    IntervalField end = read.fields().last();
    if (end.compareTo(IntervalField.MONTH) <= 0) {
      return of((long) interval.months(), new YearMonth(start, end));
    }
    if (start.compareTo(IntervalField.MONTH) <= 0) {
      throw QueryException.parse(
          "INVALID_INTERVAL_FORMAT.MIXED_UNITS",
          "'" + text + "' mixes years or months with days or smaller units.");
    }
    try {
      return of(
          Math.addExact(Math.multiplyExact(interval.days(), Micros.DAY), interval.microseconds()),
          new DayTime(start, end));
    } catch (ArithmeticException e) {
      throw malformed();
    }
  }

  private Literal bytes() {
    try {
      return of(HexFormat.of().parseHex(text.length() % 2 == 0 ? text : "0" + text), Atomic.BINARY);
    } catch (IllegalArgumentException e) {
      throw malformed();
    }
  }

  private Literal of(@Nullable Object value, SqlType kind) {
    if (value == null) {
      throw malformed();
    }
    return new Literal(value, kind);
  }

  private QueryException malformed() {
    return QueryException.parse(
        "INVALID_TYPED_LITERAL", "'" + text + "' is no literal of the type " + type + ".");
  }
}
