package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.Decimals;
import dev.kindling.engine.sql.function.value.Failures;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.function.value.Widening;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Notation;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.DayTime;
import dev.kindling.engine.sql.type.IntervalField;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.YearMonth;
import dev.kindling.engine.sql.vector.CalendarInterval;
import dev.kindling.engine.sql.vector.Micros;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.function.DoubleUnaryOperator;

/** What the arithmetic operators mean for dates, timestamps and intervals. */
final class TimeArithmetic {
  private TimeArithmetic() {}

  static boolean concerns(Call call) {
    return isTemporal(call.type(0)) || isTemporal(call.type(1));
  }

  static Expr add(Call call) {
    SqlType left = call.type(0);
    SqlType right = call.type(1);
    if (Types.isInterval(left) && Widening.of(left, right) != null) {
      return combine(call, 1);
    }
    if (Types.isInterval(left)
        || (right == Atomic.DATE && left != Atomic.DATE)
        || (left == Atomic.NULL && Types.isTimestamp(right))) {
      call.swap();
    }
    return shift(call, 1);
  }

  static Expr subtract(Call call) {
    SqlType left = call.type(0);
    SqlType right = call.type(1);
    if (Types.isInterval(left) && !Types.isDateTime(right)) {
      return combine(call, -1);
    }
    if (Types.isTimestamp(right) || (Types.isTimestamp(left) && !Types.isInterval(right))) {
      return timeBetween(call);
    }
    if (right == Atomic.DATE
        || (left == Atomic.DATE && (right == Atomic.NULL || right == Atomic.STRING))) {
      return call.coerceAll(Param.DATE)
          .named("subtract_dates")
          .longs(
              new DayTime(IntervalField.DAY, IntervalField.DAY),
              (end, start) -> Math.multiplyExact(end - start, Micros.DAY));
    }
    return shift(call, -1);
  }

  static Expr scale(Call call, Arithmetic operator) {
    if (operator == Arithmetic.MULTIPLY
        && !Types.isInterval(call.type(0))
        && Types.isInterval(call.type(1))) {
      call.swap();
    }
    if (!Types.isInterval(call.type(0))) {
      return operator.bind(call);
    }
    boolean divides = operator == Arithmetic.DIVIDE;
    String name = divides ? "divide_interval" : "multiply_interval";
    call.named(name).nullable(call.anyNullable());
    if (call.type(0) == Atomic.CALENDAR_INTERVAL) {
      return call.coerce(1, Param.DOUBLE)
          .nullable(true)
          .written(Notation.call(name))
          .rows(
              call.type(0), args -> scaled((CalendarInterval) args.get(0), args.real(1), divides));
    }
    SqlType type = call.type(0) instanceof YearMonth ? YearMonth.DEFAULT : DayTime.DEFAULT;
    call.coerce(1, Param.NUMERIC).nullable(call.anyNullable());
    return call.rows(
        type, args -> Types.checked(scaled(args.whole(0), args.get(1), divides), type));
  }

  /** Moves a timestamp by months and days of the calendar, and then by elapsed time. */
  static long plus(long timestamp, long months, long days, long micros, ZoneId zone) {
    if (months == 0 && days == 0) {
      return Math.addExact(timestamp, micros);
    }
    Instant moved =
        Micros.toInstant(timestamp).atZone(zone).plusMonths(months).plusDays(days).toInstant();
    return Math.addExact(Micros.of(moved), micros);
  }

  static long plusMonths(long day, long months) {
    return Math.toIntExact(LocalDate.ofEpochDay(day).plusMonths(months).toEpochDay());
  }

  /** An interval of any type, in which whole days count as days of the calendar. */
  static CalendarInterval asCalendar(Object interval, SqlType type) {
    if (interval instanceof Long amount) {
      return type instanceof YearMonth
          ? new CalendarInterval(amount.intValue(), 0, 0)
          : new CalendarInterval(0, (int) (amount / Micros.DAY), amount % Micros.DAY);
    }
    return (CalendarInterval) interval;
  }

  static CalendarInterval plus(CalendarInterval left, CalendarInterval right, int sign) {
    return new CalendarInterval(
        Math.addExact(left.months(), Math.multiplyExact(right.months(), sign)),
        Math.addExact(left.days(), Math.multiplyExact(right.days(), sign)),
        Math.addExact(left.microseconds(), Math.multiplyExact(right.microseconds(), sign)));
  }

  private static boolean isTemporal(SqlType type) {
    return Types.isDateTime(type) || Types.isInterval(type);
  }

  private static Arithmetic operator(int sign) {
    return sign > 0 ? Arithmetic.ADD : Arithmetic.SUBTRACT;
  }

  private static Expr combine(Call call, int sign) {
    if (Operands.unify(call) != Atomic.CALENDAR_INTERVAL) {
      return operator(sign).bind(call);
    }
    return call.rows(
        Atomic.CALENDAR_INTERVAL,
        args -> plus((CalendarInterval) args.get(0), (CalendarInterval) args.get(1), sign));
  }

  private static Expr timeBetween(Call call) {
    call.coerceAll(
        Param.of(
            Widening.of(call.type(0), call.type(1)) == Atomic.TIMESTAMP_NTZ
                ? Atomic.TIMESTAMP_NTZ
                : Atomic.TIMESTAMP));
    ZoneId zone = Types.zoneOf(call.type(0), call.zone());
    return call.named("subtract_timestamps")
        .longs(
            DayTime.DEFAULT,
            (end, start) ->
                Math.subtractExact(Micros.onClock(end, zone), Micros.onClock(start, zone)));
  }

  /** The first argument moved by the second. */
  private static Expr shift(Call call, int sign) {
    SqlType start = call.type(0);
    SqlType amount = call.type(1);
    if (start == Atomic.DATE && !Types.isInterval(amount) && amount != Atomic.NULL) {
      call.coerce(1, Param.INTEGRAL.only());
      return call.functions()
          .call(sign > 0 ? "date_add" : "date_sub", call.argument(0), call.argument(1));
    }
    if (Types.isDateTime(start) && amount == Atomic.NULL) {
      return shiftByInterval(call.cast(1, DayTime.DEFAULT), sign);
    }
    if (start == Atomic.NULL && Types.isInterval(amount)) {
      return combine(call, sign);
    }
    boolean moves =
        amount instanceof YearMonth ? Types.isDateTime(start) : Types.isInterval(amount);
    return moves ? shiftByInterval(call, sign) : operator(sign).bind(call);
  }

  private static Expr shiftByInterval(Call call, int sign) {
    SqlType start = call.type(0);
    SqlType amount = call.type(1);
    String symbol = sign > 0 ? " + " : " - ";
    call.named(sign > 0 ? "add_interval" : "subtract_interval")
        .written((arguments, _) -> String.join(symbol, arguments));
    if (start == Atomic.DATE && amount instanceof YearMonth) {
      return call.longs(start, (day, months) -> plusMonths(day, sign * months));
    }
    if (start == Atomic.DATE
        && amount instanceof DayTime(_, IntervalField end)
        && end == IntervalField.DAY) {
      String form =
          sign > 0
              ? "date_add(%s, extractansiintervaldays(%s))"
              : "date_add(%s, (- extractansiintervaldays(%s)))";
      return call.written((arguments, _) -> form.formatted(arguments.toArray()))
          .longs(start, (day, micros) -> Math.toIntExact(day + sign * (micros / Micros.DAY)));
    }
    if (start == Atomic.DATE && amount == Atomic.CALENDAR_INTERVAL) {
      return call.rows(
          start, args -> plusCalendar(args.whole(0), (CalendarInterval) args.get(1), sign));
    }
    SqlType type = call.coerce(0, Param.ANY_TIMESTAMP).type(0);
    Expr moved =
        call.rows(
            type,
            args -> {
              CalendarInterval by = asCalendar(args.get(1), amount);
              return plus(
                  args.whole(0),
                  (long) sign * by.months(),
                  (long) sign * by.days(),
                  sign * by.microseconds(),
                  args.zone(0));
            });
    return start == Atomic.STRING ? call.functions().coerce(moved, start) : moved;
  }

  private static long plusCalendar(long day, CalendarInterval interval, int sign) {
    if (interval.microseconds() != 0) {
      throw Failures.illegal(
          "INVALID_INTERVAL_WITH_MICROSECONDS_ADDITION",
          "A date cannot be moved by part of a day. Cast it to a timestamp.");
    }
    return plusMonths(day, (long) sign * interval.months()) + (long) sign * interval.days();
  }

  private static long scaled(long amount, Object number, boolean divides) {
    if (divides && ((Number) number).doubleValue() == 0) {
      throw dividedByZero();
    }
    if (number instanceof Double factor) {
      double result = divides ? amount / factor : amount * factor;
      if (!Double.isFinite(result)) {
        throw Failures.overflow(DayTime.DEFAULT);
      }
      return new BigDecimal(result).setScale(0, RoundingMode.HALF_UP).longValueExact();
    }
    BigDecimal exact = BigDecimal.valueOf(amount);
    BigDecimal result =
        divides
            ? exact.divide(Decimals.of(number), 0, RoundingMode.HALF_UP)
            : exact.multiply(Decimals.of(number));
    return result.setScale(0, RoundingMode.HALF_UP).longValueExact();
  }

  private static CalendarInterval scaled(
      CalendarInterval interval, double number, boolean divides) {
    if (divides && number == 0) {
      throw dividedByZero();
    }
    DoubleUnaryOperator scale = part -> divides ? part / number : part * number;
    double days = scale.applyAsDouble(interval.days());
    double micros =
        scale.applyAsDouble((double) interval.microseconds()) + Micros.DAY * (days - (long) days);
    return new CalendarInterval(
        Math.toIntExact((long) scale.applyAsDouble(interval.months())),
        Math.toIntExact((long) days),
        Math.round(micros));
  }

  static QueryException dividedByZero() {
    return QueryException.Kind.ARITHMETIC.error(
        "INTERVAL_DIVIDED_BY_ZERO",
        "An interval is divided by zero. Use try_divide to get NULL instead.");
  }
}
