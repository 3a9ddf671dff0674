package dev.kindling.engine.sql.function.value;

import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.DayTime;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.MapOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.type.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the type in which values of several types meet, by Spark's ANSI rules. */
public final class Widening {
  private static final List<SqlType> TIMES =
      List.of(Atomic.DATE, Atomic.TIMESTAMP_NTZ, Atomic.TIMESTAMP);

  private Widening() {}

  public static @Nullable SqlType of(List<SqlType> types) {
    SqlType widest = Atomic.NULL;
    for (int i = 0; i < types.size() && widest != null; i++) {
      widest = of(widest, types.get(i));
    }
    return widest;
  }

  public static @Nullable SqlType of(SqlType left, SqlType right) {
    if (left.equals(right) || right == Atomic.NULL) {
      return left;
    }
    if (left == Atomic.NULL) {
      return right;
    }
    if (left == Atomic.STRING || right == Atomic.STRING) {
      return withString(left == Atomic.STRING ? right : left);
    }
    if (left.isNumeric() && right.isNumeric()) {
      return numbers(left, right);
    }
    if (Types.isDateTime(left) && Types.isDateTime(right)) {
      return TIMES.get(Math.max(TIMES.indexOf(left), TIMES.indexOf(right)));
    }
    return left.getClass() == right.getClass() ? ofOneKind(left, right) : null;
  }

  private static @Nullable SqlType withString(SqlType other) {
    if (other.isNumeric()) {
      return other.isIntegral() ? Atomic.LONG : Atomic.DOUBLE;
    }
    return Types.isSimple(other) && !Types.isAnsiInterval(other) ? other : null;
  }

  private static SqlType numbers(SqlType left, SqlType right) {
    if (left.isFloating() || right.isFloating()) {
      return Atomic.DOUBLE;
    }
    if (left.isIntegral() && right.isIntegral()) {
      return Types.bits(left) > Types.bits(right) ? left : right;
    }
    return Decimals.wider(Decimals.holding(left), Decimals.holding(right));
  }

  private static @Nullable SqlType ofOneKind(SqlType left, SqlType right) {
    return switch (left) {
      case YearMonth _ -> YearMonth.DEFAULT;
      case DayTime one -> {
        var other = (DayTime) right;
        yield new DayTime(
            Collections.min(List.of(one.start(), other.start())),
            Collections.max(List.of(one.end(), other.end())));
      }
      case ArrayOf array -> arrays(array, (ArrayOf) right);
      case MapOf map -> maps(map, (MapOf) right);
      case Struct struct -> structs(struct, (Struct) right);
      case Atomic _, Decimal _ -> null;
    };
  }

  private static @Nullable SqlType arrays(ArrayOf left, ArrayOf right) {
    SqlType element = of(left.element(), right.element());
    return element == null
        ? null
        : new ArrayOf(
            element,
            left.containsNull()
                || right.containsNull()
                || mayGiveNull(left.element(), right.element(), element));
  }

  private static @Nullable SqlType maps(MapOf left, MapOf right) {
    SqlType key = of(left.key(), right.key());
    SqlType value = of(left.value(), right.value());
    if (key == null || value == null || mayGiveNull(left.key(), right.key(), key)) {
      return null;
    }
    return new MapOf(
        key,
        value,
        left.valueContainsNull()
            || right.valueContainsNull()
            || mayGiveNull(left.value(), right.value(), value));
  }

  private static @Nullable SqlType structs(Struct left, Struct right) {
    if (left.fields().size() != right.fields().size()) {
      return null;
    }
    List<Struct.Field> fields = new ArrayList<>();
    for (Struct.Field one : left.fields()) {
      Struct.Field other = right.fields().get(fields.size());
      SqlType type = of(one.type(), other.type());
      if (type == null || !one.name().equalsIgnoreCase(other.name())) {
        return null;
      }
      fields.add(
          new Struct.Field(
              one.name(),
              type,
              one.nullable() || other.nullable() || mayGiveNull(one.type(), other.type(), type)));
    }
    return new Struct(fields);
  }

  private static boolean mayGiveNull(SqlType left, SqlType right, SqlType wide) {
    return CastRules.mayGiveNull(left, wide) || CastRules.mayGiveNull(right, wide);
  }
}
