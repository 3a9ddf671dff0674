package dev.kindling.engine.sql.function.value;

import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.DayTime;
import dev.kindling.engine.sql.type.MapOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.type.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Questions about types that functions ask. */
public final class Types {
  private Types() {}

  public static boolean isTimestamp(SqlType type) {
    return type == Atomic.TIMESTAMP || type == Atomic.TIMESTAMP_NTZ;
  }

  public static boolean isDateTime(SqlType type) {
    return type == Atomic.DATE || isTimestamp(type);
  }

  public static boolean isAnsiInterval(SqlType type) {
    return type instanceof YearMonth || type instanceof DayTime;
  }

  public static boolean isInterval(SqlType type) {
    return isAnsiInterval(type) || type == Atomic.CALENDAR_INTERVAL;
  }

  public static boolean isNested(SqlType type) {
    return type instanceof ArrayOf || type instanceof MapOf || type instanceof Struct;
  }

  /** Neither nested, nor the type of NULL, nor a calendar interval. */
  public static boolean isSimple(SqlType type) {
    return !isNested(type) && type != Atomic.NULL && type != Atomic.CALENDAR_INTERVAL;
  }

  /** The width of a type that is stored as a long. */
  public static int bits(SqlType type) {
    return type.defaultSize() * Byte.SIZE;
  }

  /** The value with its higher bits dropped, as Java's narrowing casts do. */
  public static long wrap(long value, SqlType type) {
    int unused = Long.SIZE - bits(type);
    return value << unused >> unused;
  }

  public static boolean fits(long value, SqlType type) {
    return wrap(value, type) == value;
  }

  /** The value, if the type can hold it. */
  public static long checked(long value, SqlType type) {
    if (!fits(value, type)) {
      throw Failures.overflow(type);
    }
    return value;
  }

  /** The zone in which a value of this type is read off a clock. */
  public static ZoneId zoneOf(SqlType type, ZoneId session) {
    return type == Atomic.TIMESTAMP_NTZ ? ZoneOffset.UTC : session;
  }

  /** The types directly inside it. */
  public static List<SqlType> parts(SqlType type) {
    return switch (type) {
      case ArrayOf array -> List.of(array.element());
      case MapOf map -> List.of(map.key(), map.value());
      case Struct struct -> struct.types();
      default -> List.of();
    };
  }

  /**
   * Whether both are arrays, both maps, or both structs of as many fields, and their parts pass the
   * test in pairs.
   */
  public static boolean partsMatch(
      SqlType left, SqlType right, BiPredicate<SqlType, SqlType> test) {
    List<SqlType> lefts = parts(left);
    List<SqlType> rights = parts(right);
    return isNested(left)
        && left.getClass() == right.getClass()
        && lefts.size() == rights.size()
        && IntStream.range(0, lefts.size()).allMatch(i -> test.test(lefts.get(i), rights.get(i)));
  }

  /** Whether they differ at most in names of fields and in what may be null. */
  public static boolean sameShape(SqlType left, SqlType right) {
    return left.equals(right) || partsMatch(left, right, Types::sameShape);
  }
}
