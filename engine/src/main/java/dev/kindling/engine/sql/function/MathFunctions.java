package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANSI_INTERVAL;
import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.BOOLEAN;
import static dev.kindling.engine.sql.function.Param.DOUBLE;
import static dev.kindling.engine.sql.function.Param.FLOAT;
import static dev.kindling.engine.sql.function.Param.INT;
import static dev.kindling.engine.sql.function.Param.INTEGRAL;
import static dev.kindling.engine.sql.function.Param.LONG;
import static dev.kindling.engine.sql.function.Param.NUMERIC;
import static dev.kindling.engine.sql.function.Param.STRING;

import dev.kindling.engine.sql.function.value.Failures;
import dev.kindling.engine.sql.function.value.Texts;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Notation;
import dev.kindling.engine.sql.type.Atomic;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.util.CombinatoricsUtils;
import org.jspecify.annotations.Nullable;

/** Functions of numbers. */
final class MathFunctions extends Family {
  private static final int LARGEST_FACTORIAL = 20;

  /** Beside the square of this, 1 is lost in rounding. */
  private static final double HUGE = 0x1p28;

  /**
   * These are written in lower case in column names, and the other functions of doubles in upper
   * case.
   */
  private static final Set<String> IN_LOWER_CASE = Set.of("ln", "pow", "sign", "rint");

  MathFunctions() {
    rounding();
    powers();
    angles();
    bits();
    others();
  }

  private void rounding() {
    define("round(x[, places])", "The number rounded, with halves away from zero.")
        .takes(NUMERIC)
        .optional(INT, Literal.of(0))
        .binds(new Rounding(RoundingMode.HALF_UP)::toPlaces);
    define("bround(x[, places])", "The number rounded, with halves to the even neighbour.")
        .takes(NUMERIC)
        .optional(INT, Literal.of(0))
        .binds(new Rounding(RoundingMode.HALF_EVEN)::toPlaces);
    define("ceil(x[, places])", "The number rounded up.")
        .alias("ceiling")
        .takes(ANY)
        .optional(ANY)
        .binds(new Rounding(RoundingMode.CEILING)::toWhole);
    define("floor(x[, places])", "The number rounded down.")
        .takes(ANY)
        .optional(ANY)
        .binds(new Rounding(RoundingMode.FLOOR)::toWhole);
    real("rint", "The nearest whole number, as a double.", Math::rint);
    define("signum(x)", "-1, 0 or 1, by the sign.")
        .alias("sign")
        .takes(DOUBLE.or(ANSI_INTERVAL))
        .nullable()
        .binds(MathFunctions::signum);
  }

  private void powers() {
    real("sqrt", "The square root.", Math::sqrt);
    real("cbrt", "The cube root.", Math::cbrt);
    real("exp", "e to the power of `x`.", StrictMath::exp);
    real("expm1", "`exp(x) - 1`, precise also near zero.", StrictMath::expm1);
    logarithm("ln", "The natural logarithm.", 0, StrictMath::log);
    logarithm("log10", "The logarithm to base 10.", 0, StrictMath::log10);
    logarithm("log2", "The logarithm to base 2.", 0, x -> StrictMath.log(x) / StrictMath.log(2));
    logarithm("log1p", "`ln(1 + x)`, precise also near zero.", -1, StrictMath::log1p);
    define("log([base, ]x)", "The logarithm, by default the natural one.")
        .takes(DOUBLE)
        .optional(DOUBLE)
        .nullable()
        .binds(MathFunctions::logarithmToBase);
    define("power(x, exponent)", "`x` to a power.")
        .alias("pow")
        .takes(DOUBLE, DOUBLE)
        .binds(call -> spelled(call).doubles(Atomic.DOUBLE, StrictMath::pow));
    define("hypot(x, y)", "The length of the hypotenuse.")
        .takes(DOUBLE, DOUBLE)
        .binds(call -> spelled(call).doubles(Atomic.DOUBLE, Math::hypot));
    define("e()", "Euler's number.").shownAs("E").rows(Atomic.DOUBLE, _ -> Math.E);
  }

  private void angles() {
    define("pi()", "The number π.").shownAs("PI").rows(Atomic.DOUBLE, _ -> Math.PI);
    real("sin", "The sine of an angle in radians.", Math::sin);
    real("cos", "The cosine.", Math::cos);
    real("tan", "The tangent.", Math::tan);
    real("cot", "The cotangent.", x -> 1 / Math.tan(x));
    real("sec", "The secant.", x -> 1 / Math.cos(x));
    real("csc", "The cosecant.", x -> 1 / Math.sin(x));
    real("asin", "The angle with this sine.", Math::asin);
    real("acos", "The angle with this cosine.", Math::acos);
    real("atan", "The angle with this tangent.", Math::atan);
    real("sinh", "The hyperbolic sine.", Math::sinh);
    real("cosh", "The hyperbolic cosine.", Math::cosh);
    real("tanh", "The hyperbolic tangent.", Math::tanh);
    real("asinh", "The inverse of `sinh`.", x -> Math.copySign(inverseSinh(Math.abs(x)), x));
    real("acosh", "The inverse of `cosh`.", MathFunctions::inverseCosh);
    real(
        "atanh", "The inverse of `tanh`.", x -> 0.5 * (StrictMath.log1p(x) - StrictMath.log1p(-x)));
    real("degrees", "Radians in degrees.", Math::toDegrees);
    real("radians", "Degrees in radians.", Math::toRadians);
    define("atan2(y, x)", "The angle of a point, in radians.")
        .takes(DOUBLE, DOUBLE)
        .binds(
            call -> spelled(call).doubles(Atomic.DOUBLE, (y, x) -> Math.atan2(y + 0.0, x + 0.0)));
  }

  private void bits() {
    define("bin(x)", "The number in binary digits.")
        .takes(LONG)
        .rows(Atomic.STRING, args -> Long.toBinaryString(args.whole(0)));
    define(
            "conv(digits, fromBase, toBase)",
            "A number's digits in another base, from 2 to 36. A negative `toBase` makes the result"
                + " signed.")
        .takes(STRING, INT, INT)
        .nullable()
        .rows(MathFunctions::convertBase);
    define("bit_count(x)", "The number of bits that are set.")
        .takes(INTEGRAL.or(BOOLEAN).only())
        .longs(Atomic.INT, x -> Long.bitCount(x));
    define("bit_get(x, place)", "One bit, counted from the lowest, which is 0.")
        .alias("getbit")
        .takes(INTEGRAL, INT)
        .rows(Atomic.BYTE, MathFunctions::bitGet);
  }

  private void others() {
    define("factorial(n)", "The factorial of 0 to 20, and else NULL.")
        .takes(INT)
        .nullable()
        .rows(Atomic.LONG, MathFunctions::factorial);
    define("isnan(x)", "Whether it is NaN.")
        .takes(DOUBLE.or(FLOAT))
        .neverNull()
        .rowsWithNulls(Atomic.BOOLEAN, args -> !args.isNull(0) && Double.isNaN(args.real(0)));
    define("nanvl(x, otherwise)", "The number, or the other if it is NaN.")
        .takes(DOUBLE.or(FLOAT), DOUBLE.or(FLOAT))
        .binds(MathFunctions::unlessNaN);
    define(
            "width_bucket(x, from, to, buckets)",
            "In which of so many equal buckets it falls, counted from 1.")
        .takes(DOUBLE.or(ANSI_INTERVAL), DOUBLE.or(ANSI_INTERVAL), DOUBLE.or(ANSI_INTERVAL), LONG)
        .nullable()
        .binds(MathFunctions::bindBucket);
  }

  private void real(String name, String description, DoubleUnaryOperator body) {
    define(name + "(x)", description)
        .takes(DOUBLE)
        .nullable()
        .binds(call -> spelled(call).doubles(Atomic.DOUBLE, body));
  }

  private void logarithm(
      String name, String description, double asymptote, DoubleUnaryOperator body) {
    define(name + "(x)", description)
        .takes(DOUBLE)
        .nullable()
        .binds(
            call ->
                spelled(call)
                    .rows(
                        Atomic.DOUBLE,
                        args ->
                            args.real(0) <= asymptote ? null : body.applyAsDouble(args.real(0))));
  }

  private static Call spelled(Call call) {
    return IN_LOWER_CASE.contains(call.name())
        ? call
        : call.written(Notation.call(call.name().toUpperCase(Locale.ROOT)));
  }

  /** Of a number that is not negative. Each range has the formula that loses the least in it. */
  private static double inverseSinh(double x) {
    if (x > HUGE) {
      return StrictMath.log(x) + StrictMath.log(2);
    }
    return x > 2
        ? StrictMath.log(2 * x + 1 / (Math.sqrt(x * x + 1) + x))
        : StrictMath.log1p(x + x * x / (1 + Math.sqrt(1 + x * x)));
  }

  private static double inverseCosh(double x) {
    if (x >= HUGE) {
      return StrictMath.log(x) + StrictMath.log(2);
    }
    if (x > 2) {
      return StrictMath.log(2 * x - 1 / (x + Math.sqrt(x * x - 1)));
    }
    double excess = x - 1;
    return x < 1 ? Double.NaN : StrictMath.log1p(excess + Math.sqrt(2 * excess + excess * excess));
  }

  private static @Nullable Object convertBase(Args args) {
    String text = Texts.trim(args.text(0), " ", true, true);
    int from = args.integer(1);
    int to = Math.abs(args.integer(2));
    if (text.isEmpty()
        || Math.min(from, to) < Character.MIN_RADIX
        || Math.max(from, to) > Character.MAX_RADIX) {
      return null;
    }
    boolean negative = text.startsWith("-");
    long value = leadingDigits(text.substring(negative ? 1 : 0), from);
    if (args.integer(2) > 0) {
      return Long.toUnsignedString(!negative ? value : value < 0 ? -1 : -value, to)
          .toUpperCase(Locale.ROOT);
    }
    return (negative || value < 0 ? "-" : "")
        + Long.toUnsignedString(value < 0 ? -value : value, to).toUpperCase(Locale.ROOT);
  }

  /** As an unsigned long. */
  private static long leadingDigits(String text, int base) {
    int count = (int) text.chars().takeWhile(digit -> Character.digit(digit, base) >= 0).count();
    try {
      return count == 0 ? 0 : Long.parseUnsignedLong(text, 0, count, base);
    } catch (NumberFormatException e) {
      throw Failures.overflow(Atomic.LONG);
    }
  }

  private static @Nullable Object bucket(Args args) {
    double x = ((Number) args.get(0)).doubleValue();
    double from = ((Number) args.get(1)).doubleValue();
    double to = ((Number) args.get(2)).doubleValue();
    long buckets = args.whole(3);
    if (buckets <= 0
        || buckets == Long.MAX_VALUE
        || Double.isNaN(x)
        || from == to
        || !Double.isFinite(from)
        || !Double.isFinite(to)) {
      return null;
    }
    double direction = Math.signum(to - from);
    if (direction * x < direction * from) {
      return 0;
    }
    return direction * x >= direction * to
        ? buckets + 1
        : (long) (buckets * (x - from) / (to - from)) + 1;
  }

  private static Expr signum(Call call) {
    return spelled(call)
        .rows(Atomic.DOUBLE, args -> Math.signum(((Number) args.get(0)).doubleValue()));
  }

  private static Expr logarithmToBase(Call call) {
    if (call.size() == 1) {
      call.add(call.functions().call("e")).swap();
    }
    return spelled(call)
        .rows(
            Atomic.DOUBLE,
            args ->
                args.real(0) <= 0 || args.real(1) <= 0
                    ? null
                    : StrictMath.log(args.real(1)) / StrictMath.log(args.real(0)));
  }

  private static Object bitGet(Args args) {
    if (args.integer(1) < 0 || args.integer(1) >= Types.bits(args.type(0))) {
      throw Failures.illegal(
          "INVALID_PARAMETER_VALUE.BIT_POSITION_RANGE",
          args.type(0).sqlName() + " has no bit " + args.integer(1) + ".");
    }
    return (args.whole(0) >> args.integer(1)) & 1;
  }

  private static @Nullable Object factorial(Args args) {
    return args.integer(0) < 0 || args.integer(0) > LARGEST_FACTORIAL
        ? null
        : CombinatoricsUtils.factorial(args.integer(0));
  }

  private static Expr unlessNaN(Call call) {
    return call.expands(
        given ->
            call.functions()
                .call(
                    "if",
                    call.functions().call("isnan", given.getFirst()),
                    given.getLast(),
                    given.getFirst()));
  }

  private static Expr bindBucket(Call call) {
    call.unify(place -> place < 3, "DATA_DIFF_TYPES");
    return call.rows(Atomic.LONG, MathFunctions::bucket);
  }
}
