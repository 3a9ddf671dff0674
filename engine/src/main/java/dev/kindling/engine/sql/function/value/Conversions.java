package dev.kindling.engine.sql.function.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.DayTime;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.IntervalField;
import dev.kindling.engine.sql.type.MapOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.type.YearMonth;
import dev.kindling.engine.sql.vector.CalendarInterval;
import dev.kindling.engine.sql.vector.MapValue;
import dev.kindling.engine.sql.vector.Micros;
import dev.kindling.engine.sql.vector.ValueText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Casts boxed values, between types that allow it.
 *
 * @param tolerant whether a value that cannot be cast gives null, at any depth
 */
public record Conversions(ZoneId zone, boolean tolerant) {
  /** Casts a value that is not null. */
  @FunctionalInterface
  public interface Conversion {
    @Nullable Object apply(Object value);

    default @Nullable Object applyOrNull(@Nullable Object value) {
      return value == null ? null : apply(value);
    }
  }

  public Conversion between(SqlType from, SqlType to) {
    if (from == Atomic.NULL || Types.sameShape(from, to)) {
      return value -> value;
    }
    Conversion strict = strict(from, to);
    if (!tolerant) {
      return strict;
    }
    return value -> {
      try {
        return strict.apply(value);
      } catch (QueryException | ArithmeticException e) {
        return null;
      }
    };
  }

  private Conversion strict(SqlType from, SqlType to) {
    if (to == Atomic.STRING) {
      return value -> ValueText.of(value, from, zone);
    }
    if (from == Atomic.STRING) {
      Function<String, @Nullable Object> reader = reader(to);
      return value -> reader.apply((String) value);
    }
    return switch (to) {
      case ArrayOf array -> elements(((ArrayOf) from).element(), array.element());
      case MapOf map -> entries((MapOf) from, map);
      case Struct struct -> fields((Struct) from, struct);
      case YearMonth interval -> value -> toInterval(value, from, to, interval.end());
      case DayTime interval -> value -> toInterval(value, from, to, interval.end());
      case Atomic.DATE, Atomic.TIMESTAMP, Atomic.TIMESTAMP_NTZ ->
          value -> from.isNumeric() ? fromSeconds(value) : betweenTimes((Long) value, from, to);
      default -> value -> toNumber(asNumber(value, from, to), to);
    };
  }

  private Function<String, @Nullable Object> reader(SqlType to) {
    return switch (to) {
      case Decimal decimal -> text -> NumberText.decimal(text, decimal);
      case YearMonth interval ->
          text -> IntervalReader.ansi(text, interval.start(), interval.end());
      case DayTime interval -> text -> IntervalReader.ansi(text, interval.start(), interval.end());
      case Atomic.BOOLEAN -> NumberText::truth;
      case Atomic.BINARY -> text -> text.getBytes(UTF_8);
      case Atomic.FLOAT, Atomic.DOUBLE -> text -> NumberText.real(text, to);
      case Atomic.DATE -> text -> wellFormed(DateTimeText.date(text), text, to);
      case Atomic.TIMESTAMP, Atomic.TIMESTAMP_NTZ ->
          text -> wellFormed(DateTimeText.timestamp(text, to, zone), text, to);
      case Atomic.CALENDAR_INTERVAL ->
          text ->
              IntervalReader.spelled(text)
                      instanceof IntervalReader.Spelled(CalendarInterval interval, _)
                  ? interval
                  : null;
      default -> text -> NumberText.whole(text, to);
    };
  }

  private static Object wellFormed(@Nullable Object read, String text, SqlType to) {
    if (read == null) {
      throw Failures.malformed(text, to);
    }
    return read;
  }

  private Conversion elements(SqlType from, SqlType to) {
    Conversion element = between(from, to);
    return value -> ((List<?>) value).stream().map(element::applyOrNull).toList();
  }

  @SuppressWarnings("unchecked")
  private Conversion entries(MapOf from, MapOf to) {
    Conversion keys = elements(from.key(), to.key());
    Conversion values = elements(from.value(), to.value());
    return value ->
        new MapValue(
            (List<Object>) Objects.requireNonNull(keys.apply(((MapValue) value).keys())),
            (List<@Nullable Object>)
                Objects.requireNonNull(values.apply(((MapValue) value).values())));
  }

  private Conversion fields(Struct from, Struct to) {
    var conversions = new Conversion[to.fields().size()];
    Arrays.setAll(
        conversions, i -> between(from.fields().get(i).type(), to.fields().get(i).type()));
    return value ->
        IntStream.range(0, conversions.length)
            .mapToObj(i -> conversions[i].applyOrNull(((List<?>) value).get(i)))
            .toList();
  }

  private long betweenTimes(long value, SqlType from, SqlType to) {
    if (from == Atomic.DATE) {
      return Micros.startOfDay(value, Types.zoneOf(to, zone));
    }
    if (to == Atomic.DATE) {
      return Micros.toDay(value, Types.zoneOf(from, zone));
    }
    return to == Atomic.TIMESTAMP ? Micros.fromClock(value, zone) : Micros.onClock(value, zone);
  }

  private static long fromSeconds(Object number) {
    if (number instanceof Double seconds) {
      if (!Double.isFinite(seconds)) {
        throw Failures.malformed(seconds, Atomic.TIMESTAMP);
      }
      return truncated(seconds * Micros.SECOND, Atomic.LONG);
    }
    return number instanceof Long seconds
        ? TimeUnit.SECONDS.toMicros(seconds)
        : ((BigDecimal) number).movePointRight(6).longValue();
  }

  private static long toInterval(Object value, SqlType from, SqlType to, IntervalField end) {
    long amount =
        Types.isAnsiInterval(from)
            ? (Long) value
            : truncated(
                Decimals.of(value)
                    .multiply(BigDecimal.valueOf(end.size()))
                    .setScale(0, RoundingMode.HALF_UP),
                to);
    return end == IntervalField.SECOND ? amount : amount - amount % end.size();
  }

  /** A truth value, a timestamp or an interval as the number that it stands for. */
  private static Object asNumber(Object value, SqlType from, SqlType to) {
    return switch (from) {
      case Atomic.BOOLEAN -> (Boolean) value ? 1L : 0L;
      case Atomic.TIMESTAMP ->
          to.isIntegral()
              ? (Object) Math.floorDiv((Long) value, Micros.SECOND)
              : (Object) ((Long) value / (double) Micros.SECOND);
      case YearMonth interval -> (Long) value / interval.end().size();
      case DayTime interval when interval.end() == IntervalField.SECOND ->
          BigDecimal.valueOf((Long) value, 6);
      case DayTime interval -> (Long) value / interval.end().size();
      default -> value;
    };
  }

  private static @Nullable Object toNumber(Object number, SqlType to) {
    return switch (to) {
      case Atomic.BOOLEAN -> ((Number) number).doubleValue() != 0;
      case Atomic.DOUBLE -> ((Number) number).doubleValue();
      case Atomic.FLOAT -> (double) ((Number) number).floatValue();
      case Decimal decimal ->
          number instanceof Double real && !Double.isFinite(real)
              ? null
              : Decimals.fit(Decimals.of(number), decimal);
      default ->
          number instanceof Double real ? truncated(real, to) : truncated(Decimals.of(number), to);
    };
  }

  /** Drops the fraction, and fails if the type cannot hold the rest. */
  public static long truncated(double number, SqlType to) {
    if (!(number >= -0x1p63 && number <= 0x1p63) || !Types.fits((long) number, to)) {
      throw Failures.castOverflow(number, to);
    }
    return (long) number;
  }

  private static long truncated(BigDecimal number, SqlType to) {
    BigInteger whole = number.toBigInteger();
    if (whole.bitLength() >= Types.bits(to)) {
      throw Failures.castOverflow(number, to);
    }
    return whole.longValue();
  }
}
