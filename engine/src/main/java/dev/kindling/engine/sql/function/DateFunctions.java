package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.ANY_TIMESTAMP;
import static dev.kindling.engine.sql.function.Param.BOOLEAN;
import static dev.kindling.engine.sql.function.Param.DATE;
import static dev.kindling.engine.sql.function.Param.INT;
import static dev.kindling.engine.sql.function.Param.LONG;
import static dev.kindling.engine.sql.function.Param.STRING;
import static dev.kindling.engine.sql.function.Param.TIMESTAMP;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.CalendarUnit;
import dev.kindling.engine.sql.function.value.DateTimeText;
import dev.kindling.engine.sql.function.value.Failures;
import dev.kindling.engine.sql.function.value.IntervalReader;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.type.YearMonth;
import dev.kindling.engine.sql.vector.Micros;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAdjusters;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;

/** The parts of dates and timestamps, and arithmetic on them. */
final class DateFunctions extends Family {
  private static final Param DAYS = INT.or(Param.of(Atomic.SHORT)).or(Param.of(Atomic.BYTE));

  DateFunctions() {
    now();
    parts();
    days();
    units();
    zones();
  }

  private void now() {
    current("current_date", "The day on which the query started.", Atomic.DATE, Micros::toDay)
        .alias("curdate")
        .shownAs("current_date");
    current("current_timestamp", "When the query started.", Atomic.TIMESTAMP, (micros, _) -> micros)
        .alias("now");
    current(
        "localtimestamp",
        "When the query started, on the session's clock.",
        Atomic.TIMESTAMP_NTZ,
        Micros::onClock);
    define("current_timezone()", "The session's time zone.")
        .rows(Atomic.STRING, args -> args.zone().getId());
  }

  private void parts() {
    datePart("year", "The year.", DatePart.YEAR);
    datePart("quarter", "The quarter, from 1 to 4.", DatePart.QUARTER);
    datePart("month", "The month, from 1 to 12.", DatePart.MONTH);
    datePart("weekofyear", "The ISO week.", DatePart.WEEK);
    datePart("day", "The day of the month.", DatePart.DAY).alias("dayofmonth");
    datePart("dayofweek", "The day of the week, from 1 for Sunday.", DatePart.DAYOFWEEK);
    datePart("dayofyear", "The day of the year.", DatePart.DOY);
    define("weekday(date)", "The day of the week, from 0 for Monday.")
        .takes(DATE)
        .longs(Atomic.INT, day -> DatePart.DAYOFWEEK_ISO.of(LocalDate.ofEpochDay(day)) - 1L);
    define("dayname(date)", "The day of the week, as in `Mon`.")
        .takes(DATE)
        .rows(
            Atomic.STRING,
            args -> args.date(0).getDayOfWeek().getDisplayName(TextStyle.SHORT, Locale.US));
    define("monthname(date)", "The month, as in `Jan`.")
        .takes(DATE)
        .rows(
            Atomic.STRING,
            args -> args.date(0).getMonth().getDisplayName(TextStyle.SHORT, Locale.US));
    clockPart("hour", DatePart.HOUR, 1);
    clockPart("minute", DatePart.MINUTE, 1);
    clockPart("second", DatePart.SECOND, Micros.SECOND);
    define(
            "extract(field, source)",
            "A field of a date, a timestamp or an interval: `extract(YEAR FROM d)`.")
        .alias("date_part", "datepart")
        .takes(STRING, ANY)
        .binds(DateFunctions::extract);
  }

  private void days() {
    define("date_add(date, days)", "The date so many days later.")
        .alias("dateadd")
        .takes(DATE, ANY)
        .shownAs("date_add")
        .binds(call -> plusDays(call, 1));
    define("date_sub(date, days)", "The date so many days earlier.")
        .takes(DATE, ANY)
        .binds(call -> plusDays(call, -1));
    define("datediff(end, start)", "The days from one date to another.")
        .alias("date_diff")
        .takes(DATE, DATE)
        .longs(Atomic.INT, (end, start) -> (int) (end - start));
    define("add_months(date, months)", "The date so many months later.")
        .takes(DATE, INT)
        .longs(Atomic.DATE, TimeArithmetic::plusMonths);
    define("last_day(date)", "The last day of its month.")
        .takes(DATE)
        .longs(
            Atomic.DATE,
            day -> LocalDate.ofEpochDay(day).with(TemporalAdjusters.lastDayOfMonth()).toEpochDay());
    define("next_day(date, dayOfWeek)", "The first later date that is such a day, as `Tue`.")
        .takes(DATE, STRING)
        .nullable()
        .rows(DateFunctions::nextDay);
    define(
            "months_between(end, start[, round])",
            "The months from one time to another, with days as 31sts.")
        .takes(TIMESTAMP, TIMESTAMP)
        .optional(BOOLEAN, Literal.TRUE)
        .rows(Atomic.DOUBLE, DateFunctions::monthsBetween);
  }

  private void units() {
    define("trunc(date, unit)", "The first day of its year, quarter, month or week.")
        .takes(DATE, STRING)
        .nullable()
        .rows(DateFunctions::truncateDate);
    define("date_trunc(unit, timestamp)", "The start of its year, month, day, hour or other unit.")
        .takes(STRING, TIMESTAMP)
        .nullable()
        .rows(Atomic.TIMESTAMP, DateFunctions::truncateTimestamp);
    define("timestampadd(unit, count, timestamp)", "The timestamp so many units later.")
        .takes(STRING, LONG, ANY_TIMESTAMP)
        .binds(DateFunctions::addUnits);
    define("timestampdiff(unit, start, end)", "The whole units from one timestamp to another.")
        .takes(STRING, TIMESTAMP, TIMESTAMP)
        .binds(DateFunctions::countUnits);
    define(
            "window(timestamp, duration[, slide[, offset]])",
            "The `start` and `end` of the tumbling window that holds the timestamp.")
        .takes(ANY_TIMESTAMP, ANY)
        .optional(ANY, ANY)
        .neverNull()
        .written((_, _) -> "window")
        .binds(DateFunctions::window);
  }

  private void zones() {
    define("from_utc_timestamp(timestamp, zone)", "What a zone's clocks show at a time in UTC.")
        .takes(TIMESTAMP, STRING)
        .rows(args -> Micros.onClock(args.whole(0), args.prepared(1, DateTimeText::zone)));
    define(
            "to_utc_timestamp(timestamp, zone)",
            "The time in UTC at which a zone's clocks show this.")
        .takes(TIMESTAMP, STRING)
        .rows(args -> Micros.fromClock(args.whole(0), args.prepared(1, DateTimeText::zone)));
    define(
            "convert_timezone([from, ]to, timestamp)",
            "What one zone's clocks show when another's show this.")
        .takes(STRING, ANY)
        .optional(ANY)
        .binds(DateFunctions::convertTimezone);
  }

  private Definition current(
      String name, String description, SqlType type, ToLongBiFunction<Long, ZoneId> reading) {
    Definition definition = define(name + "()", description);
    definition.rows(
        type, args -> reading.applyAsLong(Micros.of(args.context().queryStart()), args.zone()));
    return definition;
  }

  private Definition datePart(String name, String description, DatePart part) {
    Definition definition = define(name + "(date)", description);
    definition.takes(DATE).longs(Atomic.INT, day -> part.of(LocalDate.ofEpochDay(day)));
    return definition;
  }

  private void clockPart(String name, DatePart part, long divisor) {
    define(name + "(timestamp)", "The " + name + " on the session's clock.")
        .takes(ANY_TIMESTAMP)
        .binds(
            call -> {
              ZoneId zone = Types.zoneOf(call.type(0), call.zone());
              return call.longs(Atomic.INT, timestamp -> part.onClock(timestamp, zone) / divisor);
            });
  }

  private static Expr plusDays(Call call, int sign) {
    call.coerce(1, call.type(1).isNumeric() ? DAYS.only() : DAYS);
    return call.longs(Atomic.DATE, (day, days) -> Math.toIntExact(day + sign * days));
  }

  private static DayOfWeek dayOfWeek(String name) {
    String upper = name.toUpperCase(Locale.ROOT);
    return Arrays.stream(DayOfWeek.values())
        .filter(
            day ->
                List.of(day.name(), day.name().substring(0, 2), day.name().substring(0, 3))
                    .contains(upper))
        .findFirst()
        .orElseThrow(
            () -> Failures.illegal("ILLEGAL_DAY_OF_WEEK", "'" + name + "' is no day of the week."));
  }

  private static CalendarUnit unit(Call call) {
    String name = (String) call.requiredConstant(0);
    return CalendarUnit.named(name.equalsIgnoreCase("dayofyear") ? "day" : name)
        .orElseThrow(
            () ->
                QueryException.parse(
                    "INVALID_PARAMETER_VALUE.DATETIME_UNIT",
                    "The unit must be one of "
                        + List.of(CalendarUnit.values())
                        + ", not "
                        + name
                        + "."));
  }

  private static double monthsBetween(Args args) {
    LocalDateTime end = Micros.toLocal(args.whole(0), args.zone());
    LocalDateTime start = Micros.toLocal(args.whole(1), args.zone());
    double months =
        (double)
            (end.getLong(ChronoField.PROLEPTIC_MONTH) - start.getLong(ChronoField.PROLEPTIC_MONTH));
    int days = end.getDayOfMonth() - start.getDayOfMonth();
    if (days == 0
        || (end.plusDays(1).getDayOfMonth() == 1 && start.plusDays(1).getDayOfMonth() == 1)) {
      return months;
    }
    long seconds =
        TimeUnit.DAYS.toSeconds(days)
            + secondsSinceMidnight(args, 0)
            - secondsSinceMidnight(args, 1);
    double exact = months + seconds / (double) TimeUnit.DAYS.toSeconds(31);
    return args.truth(2) ? Math.round(exact * 1e8) / 1e8 : exact;
  }

  private static long secondsSinceMidnight(Args args, int index) {
    return (args.whole(index)
            - Micros.startOfDay(Micros.toDay(args.whole(index), args.zone()), args.zone()))
        / Micros.SECOND;
  }

  private static Expr window(Call call) {
    long length = duration(call, 1);
    long offset = call.size() > 3 ? duration(call, 3) : 0;
    if (length <= 0 || Math.abs(offset) >= length) {
      throw call.mismatch(
          length <= 0 ? "VALUE_OUT_OF_RANGE" : "PARAMETER_CONSTRAINT_VIOLATION",
          "the duration must be positive, and longer than the offset");
    }
    if (call.size() > 2 && duration(call, 2) != length) {
      throw QueryException.notEmbedded("sliding time windows");
    }
    var type =
        new Struct(
            List.of(
                new Struct.Field("start", call.type(0), true),
                new Struct.Field("end", call.type(0), true)));
    return call.rowsWithNulls(
        type,
        args -> {
          if (args.isNull(0)) {
            throw QueryException.notEmbedded(
                "a time window over NULL times, which a filter can remove first");
          }
          long start = args.whole(0) - Math.floorMod(args.whole(0) - offset, length);
          return List.of(start, start + length);
        });
  }

  private static long duration(Call call, int index) {
    Object given = call.requiredConstant(index);
    if (given instanceof Long micros && !(call.type(index) instanceof YearMonth)) {
      return micros;
    }
    IntervalReader.Spelled read = IntervalReader.spelled(given.toString());
    if (read == null || read.interval().months() != 0) {
      throw QueryException.analysis(
          "CANNOT_PARSE_INTERVAL", "'" + given + "' is no duration in weeks or smaller units.");
    }
    return read.interval().days() * Micros.DAY + read.interval().microseconds();
  }

  private static Expr extract(Call call) {
    return DatePart.extract(
        call.name().equals("date_part")
            ? call
            : call.written(
                (arguments, _) -> call.name() + "(" + String.join(" FROM ", arguments) + ")"));
  }

  private static Object nextDay(Args args) {
    return args.date(0)
        .with(TemporalAdjusters.next(args.prepared(1, DateFunctions::dayOfWeek)))
        .toEpochDay();
  }

  private static @Nullable Object truncateDate(Args args) {
    return args.prepared(1, CalendarUnit::named)
        .filter(CalendarUnit::spansDays)
        .map(unit -> unit.start(args.date(0)).toEpochDay())
        .orElse(null);
  }

  private static @Nullable Object truncateTimestamp(Args args) {
    return args.prepared(0, CalendarUnit::named)
        .map(unit -> unit.start(args.whole(1), args.zone()))
        .orElse(null);
  }

  private static Expr addUnits(Call call) {
    CalendarUnit unit = unit(call);
    return call.rows(call.type(2), args -> unit.add(args.whole(2), args.whole(1), args.zone(2)));
  }

  private static Expr countUnits(Call call) {
    CalendarUnit unit = unit(call);
    return call.rows(
        Atomic.LONG,
        args ->
            unit.between(
                Micros.toLocal(args.whole(1), args.zone()),
                Micros.toLocal(args.whole(2), args.zone())));
  }

  private static Expr convertTimezone(Call call) {
    if (call.size() == 2) {
      call.replaceArguments(
          Trees.concat(List.of(call.functions().call("current_timezone")), call.arguments()));
    }
    return call.coerce(1, STRING)
        .coerce(2, Param.of(Atomic.TIMESTAMP_NTZ))
        .rows(
            Atomic.TIMESTAMP_NTZ,
            args ->
                Micros.onClock(
                    Micros.fromClock(args.whole(2), DateTimeText.zone(args.text(0))),
                    args.prepared(1, DateTimeText::zone)));
  }
}
