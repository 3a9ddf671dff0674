package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.ANY_TIMESTAMP;
import static dev.kindling.engine.sql.function.Param.DATE;
import static dev.kindling.engine.sql.function.Param.INT;
import static dev.kindling.engine.sql.function.Param.INTEGRAL;
import static dev.kindling.engine.sql.function.Param.LONG;
import static dev.kindling.engine.sql.function.Param.NUMERIC;
import static dev.kindling.engine.sql.function.Param.STRING;
import static dev.kindling.engine.sql.function.Param.TIMESTAMP;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.DateTimePattern;
import dev.kindling.engine.sql.function.value.DateTimeText;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.DayTime;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.YearMonth;
import dev.kindling.engine.sql.vector.CalendarInterval;
import dev.kindling.engine.sql.vector.Micros;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.LongSupplier;

/** Makes dates, timestamps and intervals from texts and numbers, and back. */
final class TimeConversionFunctions extends Family {
  private static final Literal DEFAULT_PATTERN = Literal.of("yyyy-MM-dd HH:mm:ss");
  private static final Literal ZERO = Literal.of(0);
  private static final Decimal SECONDS_TYPE = new Decimal(18, 6);
  private static final Param SECONDS = Param.of(SECONDS_TYPE);
  private static final Literal NO_SECONDS = new Literal(BigDecimal.valueOf(0, 6), SECONDS_TYPE);
  private static final List<Param> TIMESTAMP_FIELDS =
      List.of(INT, INT, INT, INT, INT, Param.of(new Decimal(16, 6)), STRING);
  private static final Param TIME_OR_TEXT = STRING.or(DATE).or(ANY_TIMESTAMP);

  TimeConversionFunctions() {
    texts();
    epochs();
    fields();
    intervals();
  }

  private void texts() {
    define(
            "date_format(timestamp, pattern)",
            "The time as text, in a pattern such as `yyyy-MM-dd HH:mm`.")
        .takes(TIMESTAMP, STRING)
        .rows(
            Atomic.STRING,
            args ->
                args.prepared(1, DateTimePattern::forWriting).write(args.whole(0), args.zone()));
    reader("to_date", "date", Atomic.DATE);
    reader("to_timestamp", "timestamp", Atomic.TIMESTAMP);
    reader("to_timestamp_ltz", "timestamp", Atomic.TIMESTAMP);
    reader("to_timestamp_ntz", "timestamp without a zone", Atomic.TIMESTAMP_NTZ);
    define("try_to_date(text[, pattern])", "As `to_date`, but NULL for a malformed text.")
        .takes(ANY)
        .optional(ANY)
        .tries("to_date");
    define("try_to_timestamp(text[, pattern])", "As `to_timestamp`, but NULL for a malformed text.")
        .takes(ANY)
        .optional(ANY)
        .tries("to_timestamp");
    define("from_unixtime(seconds[, pattern])", "Seconds since 1970 as text.")
        .takes(LONG)
        .optional(STRING, DEFAULT_PATTERN)
        .nullable()
        .rows(
            Atomic.STRING,
            args ->
                args.prepared(1, DateTimePattern::forWriting)
                    .write(args.whole(0) * Micros.SECOND, args.zone()));
    define(
            "to_unix_timestamp(time[, pattern])",
            "A time, or a text in a pattern, in seconds since 1970.")
        .takes(TIME_OR_TEXT)
        .optional(STRING, DEFAULT_PATTERN)
        .binds(TimeConversionFunctions::toSeconds);
    define(
            "unix_timestamp([time[, pattern]])",
            "As `to_unix_timestamp`, by default of the current time.")
        .optional(TIME_OR_TEXT)
        .optional(STRING, DEFAULT_PATTERN)
        .binds(TimeConversionFunctions::unixTimestamp);
  }

  private void epochs() {
    define("unix_date(date)", "The days since 1970.")
        .takes(DATE.only())
        .longs(Atomic.INT, day -> day);
    define("date_from_unix_date(days)", "The date so many days after the start of 1970.")
        .takes(INT)
        .longs(Atomic.DATE, day -> day);
    sinceEpoch("unix_seconds", "seconds", Micros.SECOND);
    sinceEpoch("unix_millis", "milliseconds", Micros.MILLISECOND);
    sinceEpoch("unix_micros", "microseconds", 1);
    define("timestamp_seconds(seconds)", "The timestamp so many seconds after the start of 1970.")
        .takes(NUMERIC)
        .binds(TimeConversionFunctions::timestampSeconds);
    define(
            "timestamp_millis(milliseconds)",
            "The timestamp so many milliseconds after the start of 1970.")
        .takes(INTEGRAL)
        .longs(Atomic.TIMESTAMP, millis -> Math.multiplyExact(millis, Micros.MILLISECOND));
    define(
            "timestamp_micros(microseconds)",
            "The timestamp so many microseconds after the start of 1970.")
        .takes(INTEGRAL)
        .longs(Atomic.TIMESTAMP, micros -> micros);
  }

  private void fields() {
    define("make_date(year, month, day)", "The date with these fields.")
        .takes(INT, INT, INT)
        .rows(Atomic.DATE, args -> inRange(() -> Math.toIntExact(dateOf(args).toEpochDay())));
    timestampMaker("make_timestamp", Atomic.TIMESTAMP);
    timestampMaker("make_timestamp_ltz", Atomic.TIMESTAMP);
    timestampMaker("make_timestamp_ntz", Atomic.TIMESTAMP_NTZ);
  }

  private void intervals() {
    define("make_ym_interval([years[, months]])", "An interval of years and months.")
        .optional(INT, ZERO)
        .optional(INT, ZERO)
        .longs(YearMonth.DEFAULT, (years, months) -> Math.toIntExact(12 * years + months));
    define(
            "make_dt_interval([days[, hours[, minutes[, seconds]]]])",
            "An interval of days and time.")
        .optional(INT, ZERO)
        .optional(INT, ZERO)
        .optional(INT, ZERO)
        .optional(SECONDS, NO_SECONDS)
        .rows(
            DayTime.DEFAULT,
            args -> Math.addExact(Math.multiplyExact(args.whole(0), Micros.DAY), timeOf(args, 1)));
    define(
            "make_interval([years[, months[, weeks[, days[, hours[, minutes[, seconds]]]]]]])",
            "A calendar interval.")
        .optional(INT, ZERO)
        .optional(INT, ZERO)
        .optional(INT, ZERO)
        .optional(INT, ZERO)
        .optional(INT, ZERO)
        .optional(INT, ZERO)
        .optional(SECONDS, NO_SECONDS)
        .rows(Atomic.CALENDAR_INTERVAL, TimeConversionFunctions::makeInterval);
    define("try_make_interval(years, ...)", "As `make_interval`, but NULL on overflow.")
        .takes(ANY)
        .repeating(ANY)
        .tries("make_interval");
  }

  private void reader(String name, String what, SqlType type) {
    define(
            name + "(text[, pattern])",
            "The " + what + " that a text stands for, as a cast reads it or in a pattern.")
        .takes(ANY)
        .optional(STRING)
        .binds(
            call -> {
              call.coerce(
                  0,
                  type == Atomic.TIMESTAMP && call.size() == 1
                      ? TIME_OR_TEXT.or(NUMERIC)
                      : TIME_OR_TEXT);
              if (call.size() == 1 || call.type(0) != Atomic.STRING) {
                return call.expands(
                    given ->
                        call.functions().cast(given.getFirst(), type, Functions.CastMode.EXPLICIT));
              }
              return call.rows(
                  type,
                  args -> {
                    long micros =
                        args.prepared(1, DateTimePattern::forReading)
                            .read(args.text(0), type, args.zone());
                    return type == Atomic.DATE ? Micros.toDay(micros, args.zone()) : micros;
                  });
            });
  }

  private void sinceEpoch(String name, String unit, long size) {
    define(name + "(timestamp)", "The whole " + unit + " since 1970.")
        .takes(ANY_TIMESTAMP.only())
        .longs(Atomic.LONG, micros -> Math.floorDiv(micros, size));
  }

  private void timestampMaker(String name, SqlType type) {
    boolean zoned = type == Atomic.TIMESTAMP;
    String parameters = "(year, month, day, hour, minute, seconds" + (zoned ? "[, zone])" : ")");
    define(
            name + parameters,
            "The timestamp" + (zoned ? "" : " without a zone") + " with these fields.")
        .takes(ANY)
        .repeating(ANY)
        .binds(call -> makeTimestamp(call, type));
    define("try_" + name + parameters, "As `" + name + "`, but NULL for fields out of range.")
        .takes(ANY)
        .repeating(ANY)
        .tries(name);
  }

  private static Expr makeTimestamp(Call call, SqlType type) {
    if (call.size() <= 3) {
      throw QueryException.notEmbedded(call.name() + " of a date and a TIME");
    }
    if (call.size() != 6 && (call.size() != 7 || type != Atomic.TIMESTAMP)) {
      throw call.wrongCount();
    }
    for (int i = 0; i < call.size(); i++) {
      call.coerce(i, TIMESTAMP_FIELDS.get(i));
    }
    return call.rows(
        type,
        args -> {
          ZoneId zone =
              args.size() > 6
                  ? args.prepared(6, DateTimeText::zone)
                  : Types.zoneOf(type, args.zone());
          return inRange(() -> Micros.of(dateTimeOf(args), zone));
        });
  }

  private static Expr toSeconds(Call call) {
    return call.rows(
        Atomic.LONG,
        args -> {
          long micros =
              switch (args.type(0)) {
                case Atomic.STRING ->
                    args.prepared(1, DateTimePattern::forReading)
                        .read(args.text(0), Atomic.TIMESTAMP, args.zone());
                case Atomic.DATE -> Micros.startOfDay(args.whole(0), args.zone());
                default -> args.whole(0);
              };
          return micros / Micros.SECOND;
        });
  }

  private static long micros(Args args, int secondsIndex) {
    return args.decimal(secondsIndex).movePointRight(6).longValueExact();
  }

  /** Of the hours, minutes and seconds from an argument on. */
  private static long timeOf(Args args, int first) {
    return Math.addExact(
        args.whole(first) * Micros.HOUR + args.whole(first + 1) * Micros.MINUTE,
        micros(args, first + 2));
  }

  private static LocalDate dateOf(Args args) {
    return LocalDate.of(args.integer(0), args.integer(1), args.integer(2));
  }

  private static LocalDateTime dateTimeOf(Args args) {
    long micros = micros(args, 5);
    long second = Math.floorDiv(micros, Micros.SECOND);
    if (second == 60 && micros != Micros.MINUTE) {
      throw QueryException.Kind.DATE_TIME.error(
          "INVALID_FRACTION_OF_SECOND", "A leap second cannot have a fraction.");
    }
    if (second != 60) {
      ChronoField.SECOND_OF_MINUTE.checkValidValue(second);
    }
    return dateOf(args).atTime(args.integer(3), args.integer(4)).plus(micros, ChronoUnit.MICROS);
  }

  private static long inRange(LongSupplier maker) {
    try {
      return maker.getAsLong();
    } catch (DateTimeException e) {
      throw QueryException.Kind.DATE_TIME.error(
          "DATETIME_FIELD_OUT_OF_BOUNDS.WITHOUT_SUGGESTION", e.getMessage() + ".", e);
    }
  }

  private static Expr unixTimestamp(Call call) {
    return toSeconds(
        call.size() > 0
            ? call
            : call.add(call.functions().call("current_timestamp")).add(DEFAULT_PATTERN));
  }

  private static Expr timestampSeconds(Call call) {
    return call.nullable(call.anyNullable() || call.type(0).isFloating())
        .rows(
            Atomic.TIMESTAMP,
            args -> {
              if (args.get(0) instanceof Double seconds) {
                return Double.isFinite(seconds) ? (long) (seconds * Micros.SECOND) : null;
              }
              return micros(args, 0);
            });
  }

  private static Object makeInterval(Args args) {
    return new CalendarInterval(
        Math.toIntExact(12 * args.whole(0) + args.whole(1)),
        Math.toIntExact(7 * args.whole(2) + args.whole(3)),
        timeOf(args, 4));
  }
}
