package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.function.value.CastRules;
import dev.kindling.engine.sql.function.value.Decimals;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.MapOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The types that a parameter takes.
 *
 * @param targets those to which any other is cast: the first that ANSI coercion allows
 * @param casts whether more than an untyped NULL is cast
 */
record Param(String description, Predicate<SqlType> accepts, List<SqlType> targets, boolean casts) {
  static final Param ANY = new Param("any type", _ -> true, List.of());
  static final Param LAMBDA = new Param("a lambda", _ -> false, List.of());
  static final Param BOOLEAN = of(Atomic.BOOLEAN);
  static final Param INT = of(Atomic.INT);
  static final Param LONG = of(Atomic.LONG);
  static final Param DOUBLE = of(Atomic.DOUBLE);
  static final Param FLOAT = of(Atomic.FLOAT);
  static final Param STRING = of(Atomic.STRING);
  static final Param BINARY = of(Atomic.BINARY);
  static final Param DATE = of(Atomic.DATE);
  static final Param TIMESTAMP = of(Atomic.TIMESTAMP);
  static final Param ANY_TIMESTAMP =
      new Param("a timestamp", Types::isTimestamp, List.of(Atomic.TIMESTAMP));
  static final Param TEXT_OR_BYTES = STRING.or(BINARY);
  static final Param INTEGRAL =
      new Param("a whole number", SqlType::isIntegral, List.of(Atomic.INT));
  static final Param NUMERIC = new Param("a number", SqlType::isNumeric, List.of(Atomic.DOUBLE));
  static final Param ANSI_INTERVAL = new Param("an interval", Types::isAnsiInterval, List.of());
  static final Param NUMERIC_OR_INTERVAL = NUMERIC.or(ANSI_INTERVAL);
  static final Param DECIMAL =
      new Param("a decimal", Decimal.class::isInstance, List.of(Decimals.DEFAULT));
  static final Param ARRAY =
      new Param("an array", ArrayOf.class::isInstance, List.of(new ArrayOf(Atomic.NULL, true)));
  static final Param MAP =
      new Param(
          "a map", MapOf.class::isInstance, List.of(new MapOf(Atomic.NULL, Atomic.NULL, true)));
  static final Param STRUCT = new Param("a struct", Struct.class::isInstance, List.of());

  Param(String description, Predicate<SqlType> accepts, List<SqlType> targets) {
    this(description, accepts, targets, true);
  }

  static Param of(SqlType type) {
    return new Param(type.sqlName(), given -> Types.sameShape(given, type), List.of(type));
  }

  Param or(Param other) {
    return new Param(
        description + " or " + other.description,
        accepts.or(other.accepts),
        Trees.concat(targets, other.targets));
  }

  /** The same, without any casts. */
  Param only() {
    return new Param(description, accepts, targets, false);
  }

  /** The type that an argument gets, if it can be passed. */
  @Nullable SqlType typeFor(SqlType given) {
    if (accepts.test(given)) {
      return given;
    }
    if ((!casts && given != Atomic.NULL) || (equals(INTEGRAL) && given.isNumeric())) {
      return null;
    }
    for (SqlType target : targets) {
      if (CastRules.allowsStoring(given, target)
          || (given == Atomic.STRING && Types.isSimple(target))) {
        return target;
      }
    }
    return null;
  }
}
