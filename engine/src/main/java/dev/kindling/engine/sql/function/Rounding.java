package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.Decimals;
import dev.kindling.engine.sql.function.value.Failures;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Notation;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.SqlType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Rounds numbers to a number of decimal places, which may be negative. */
record Rounding(RoundingMode mode) {
  /** More places than this, either way, change no number any further. */
  private static final int MOST_PLACES = 400;

  /** For {@code round} and {@code bround}, which keep the kind of number. */
  Expr toPlaces(Call call) {
    int places =
        call.constant(1) instanceof Long given ? Math.clamp(given, -MOST_PLACES, MOST_PLACES) : 0;
    SqlType type = call.nullable(true).type(0);
    if (type instanceof Decimal decimal) {
      Decimal rounded = roundedType(decimal, places);
      return call.rows(
          rounded, args -> Decimals.fit(args.decimal(0).setScale(places, mode), rounded));
    }
    if (type.isIntegral()) {
      return call.longs(
          type,
          (x, _) ->
              places >= 0
                  ? x
                  : Types.checked(
                      BigDecimal.valueOf(x).setScale(places, mode).longValueExact(), type));
    }
    return call.rows(
        type,
        args -> {
          if (!Double.isFinite(args.real(0))) {
            return args.real(0);
          }
          BigDecimal rounded = BigDecimal.valueOf(args.real(0)).setScale(places, mode);
          return type == Atomic.FLOAT ? rounded.floatValue() : rounded.doubleValue();
        });
  }

  /** For {@code ceil} and {@code floor}. */
  Expr toWhole(Call call) {
    if (call.size() > 1) {
      if (!call.argument(1).isConstant()
          || call.type(1) != Atomic.INT
          || call.constant(1) == null) {
        throw QueryException.analysis(
            "NON_FOLDABLE_ARGUMENT", "The number of places must be a constant INT.");
      }
      return toPlaces(call.coerce(0, Param.NUMERIC).cast(0, Decimals.holding(call.type(0))));
    }
    if (!call.name().equals("ceiling")) {
      call.written(Notation.call(call.name().toUpperCase(Locale.ROOT)));
    }
    call.coerce(0, Param.DOUBLE.or(Param.DECIMAL).or(Param.LONG)).nullable(true);
    return switch (call.type(0)) {
      case Decimal decimal ->
          call.rows(
              decimal.scale() == 0 ? decimal : roundedType(decimal, 0),
              args -> args.decimal(0).setScale(0, mode));
      case Atomic.LONG -> call.longs(Atomic.LONG, x -> x);
      default -> call.rows(Atomic.LONG, args -> whole(args.real(0)));
    };
  }

  private long whole(double x) {
    if (Double.isFinite(x) && Math.abs(x) > Long.MAX_VALUE) {
      throw Failures.overflow(Atomic.LONG);
    }
    return (long) (mode == RoundingMode.CEILING ? Math.ceil(x) : Math.floor(x));
  }

  private static Decimal roundedType(Decimal type, int places) {
    int whole = Decimals.wholeDigits(type) + 1;
    int scale = Math.clamp(places, 0, type.scale());
    return Decimals.bounded(places < 0 ? Math.max(whole, 1 - places) : whole + scale, scale);
  }
}
