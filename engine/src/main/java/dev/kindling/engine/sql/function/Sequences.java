package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.Failures;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.CalendarInterval;
import dev.kindling.engine.sql.vector.Micros;
import java.math.BigInteger;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.LongStream;

/** The function {@code sequence}. */
final class Sequences {
  private static final int MOST_ELEMENTS = Integer.MAX_VALUE - 15;
  private static final int SHORTEST_MONTH = 28;

  private Sequences() {}

  static Expr bind(Call call) {
    boolean stepsByInterval = call.size() > 2 && Types.isInterval(call.type(2));
    SqlType type = call.unify(place -> place < 2 || !stepsByInterval, "SEQUENCE_WRONG_INPUT_TYPES");
    if (type.isIntegral() && !stepsByInterval) {
      return call.rows(new ArrayOf(type, false), Sequences::ofNumbers);
    }
    if (!Types.isDateTime(type)) {
      throw call.mismatch(
          "SEQUENCE_WRONG_INPUT_TYPES", "it takes whole numbers, or times and an interval");
    }
    return call.rows(new ArrayOf(type, false), Sequences::ofTimes);
  }

  private static List<Long> ofNumbers(Args args) {
    long start = args.whole(0);
    long step = args.size() > 2 ? args.whole(2) : direction(args);
    return LongStream.range(0, count(start, args.whole(1), step))
        .mapToObj(i -> start + i * step)
        .toList();
  }

  private static List<Long> ofTimes(Args args) {
    CalendarInterval step =
        args.size() > 2
            ? TimeArithmetic.asCalendar(args.get(2), args.type(2))
            : new CalendarInterval(0, direction(args), 0);
    boolean dates = args.type(0) == Atomic.DATE;
    if (dates && step.months() == 0 && step.days() == 0) {
      throw Failures.illegal(
          "INVALID_PARAMETER_VALUE.STEP", "A sequence of dates needs a step of at least a day.");
    }
    ZoneId zone = args.zone(0);
    long start = dates ? Micros.startOfDay(args.whole(0), zone) : args.whole(0);
    long stop = dates ? Micros.startOfDay(args.whole(1), zone) : args.whole(1);
    long roughStep =
        ((long) SHORTEST_MONTH * step.months() + step.days()) * Micros.DAY + step.microseconds();
    // A day may be shorter than 24 hours, so one more than the estimate may fit.
    return LongStream.rangeClosed(0, count(start, stop, roughStep))
        .map(
            i ->
                TimeArithmetic.plus(
                    start, i * step.months(), i * step.days(), i * step.microseconds(), zone))
        .takeWhile(time -> roughStep > 0 ? time <= stop : time >= stop)
        .mapToObj(time -> dates ? Micros.toDay(time, zone) : time)
        .toList();
  }

  private static int direction(Args args) {
    return args.whole(0) <= args.whole(1) ? 1 : -1;
  }

  private static long count(long start, long stop, long step) {
    if (start == stop) {
      return 1;
    }
    if (Long.signum(step) != Long.compare(stop, start)) {
      throw Failures.illegal(
          "INVALID_PARAMETER_VALUE.STEP",
          "Steps of " + step + " never lead from " + start + " to " + stop + ".");
    }
    BigInteger steps =
        BigInteger.valueOf(stop)
            .subtract(BigInteger.valueOf(start))
            .divide(BigInteger.valueOf(step));
    if (steps.compareTo(BigInteger.valueOf(MOST_ELEMENTS)) >= 0) {
      throw QueryException.runtime(
          "COLLECTION_SIZE_LIMIT_EXCEEDED.PARAMETER",
          "An array cannot have more than " + MOST_ELEMENTS + " elements.");
    }
    return steps.longValue() + 1;
  }
}
