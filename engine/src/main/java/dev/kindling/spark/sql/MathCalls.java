package dev.kindling.spark.sql;

/** The functions of numbers that {@link functions} inherits. */
@SuppressWarnings("checkstyle:MethodName")
abstract class MathCalls extends GeneralCalls {
  /** The value without its sign. */
  public static Column abs(Column x) {
    return Column.fn("abs", x);
  }

  /** The angle with this cosine. */
  public static Column acos(Column x) {
    return Column.fn("acos", x);
  }

  public static Column acos(String x) {
    return Column.fn("acos", new Column(x));
  }

  /** The inverse of {@code cosh}. */
  public static Column acosh(Column x) {
    return Column.fn("acosh", x);
  }

  public static Column acosh(String x) {
    return Column.fn("acosh", new Column(x));
  }

  /** The angle with this sine. */
  public static Column asin(Column x) {
    return Column.fn("asin", x);
  }

  public static Column asin(String x) {
    return Column.fn("asin", new Column(x));
  }

  /** The inverse of {@code sinh}. */
  public static Column asinh(Column x) {
    return Column.fn("asinh", x);
  }

  public static Column asinh(String x) {
    return Column.fn("asinh", new Column(x));
  }

  /** The angle with this tangent. */
  public static Column atan(Column x) {
    return Column.fn("atan", x);
  }

  public static Column atan(String x) {
    return Column.fn("atan", new Column(x));
  }

  /** The angle of a point, in radians. */
  public static Column atan2(Column y, Column x) {
    return Column.fn("atan2", y, x);
  }

  public static Column atan2(Column y, String x) {
    return Column.fn("atan2", y, new Column(x));
  }

  public static Column atan2(Column y, double x) {
    return Column.fn("atan2", y, x);
  }

  public static Column atan2(String y, Column x) {
    return Column.fn("atan2", new Column(y), x);
  }

  public static Column atan2(String y, String x) {
    return Column.fn("atan2", new Column(y), new Column(x));
  }

  public static Column atan2(String y, double x) {
    return Column.fn("atan2", new Column(y), x);
  }

  public static Column atan2(double y, Column x) {
    return Column.fn("atan2", y, x);
  }

  public static Column atan2(double y, String x) {
    return Column.fn("atan2", y, new Column(x));
  }

  /** The inverse of {@code tanh}. */
  public static Column atanh(Column x) {
    return Column.fn("atanh", x);
  }

  public static Column atanh(String x) {
    return Column.fn("atanh", new Column(x));
  }

  /** The number in binary digits. */
  public static Column bin(Column x) {
    return Column.fn("bin", x);
  }

  public static Column bin(String x) {
    return Column.fn("bin", new Column(x));
  }

  /** The number of bits that are set. */
  public static Column bit_count(Column x) {
    return Column.fn("bit_count", x);
  }

  /** One bit, counted from the lowest, which is 0. */
  public static Column bit_get(Column x, Column place) {
    return Column.fn("bit_get", x, place);
  }

  /** Every bit flipped. */
  public static Column bitwise_not(Column x) {
    return Column.fn("~", x);
  }

  /** An older name of {@code bitwise_not}. */
  public static Column bitwiseNOT(Column x) {
    return Column.fn("~", x);
  }

  /** The number rounded, with halves to the even neighbour. */
  public static Column bround(Column x) {
    return Column.fn("bround", x);
  }

  public static Column bround(Column x, Column places) {
    return Column.fn("bround", x, places);
  }

  public static Column bround(Column x, int places) {
    return Column.fn("bround", x, places);
  }

  /** The cube root. */
  public static Column cbrt(Column x) {
    return Column.fn("cbrt", x);
  }

  public static Column cbrt(String x) {
    return Column.fn("cbrt", new Column(x));
  }

  /** The number rounded up. */
  public static Column ceil(Column x) {
    return Column.fn("ceil", x);
  }

  public static Column ceil(String x) {
    return Column.fn("ceil", new Column(x));
  }

  public static Column ceil(Column x, Column places) {
    return Column.fn("ceil", x, places);
  }

  /** The number rounded up. */
  public static Column ceiling(Column x) {
    return Column.fn("ceiling", x);
  }

  public static Column ceiling(Column x, Column places) {
    return Column.fn("ceiling", x, places);
  }

  /**
   * A number's digits in another base, from 2 to 36. A negative {@code toBase} makes the result
   * signed.
   */
  public static Column conv(Column digits, int fromBase, int toBase) {
    return Column.fn("conv", digits, fromBase, toBase);
  }

  /** The cosine. */
  public static Column cos(Column x) {
    return Column.fn("cos", x);
  }

  public static Column cos(String x) {
    return Column.fn("cos", new Column(x));
  }

  /** The hyperbolic cosine. */
  public static Column cosh(Column x) {
    return Column.fn("cosh", x);
  }

  public static Column cosh(String x) {
    return Column.fn("cosh", new Column(x));
  }

  /** The cotangent. */
  public static Column cot(Column x) {
    return Column.fn("cot", x);
  }

  /** The cosecant. */
  public static Column csc(Column x) {
    return Column.fn("csc", x);
  }

  /** Radians in degrees. */
  public static Column degrees(Column x) {
    return Column.fn("degrees", x);
  }

  public static Column degrees(String x) {
    return Column.fn("degrees", new Column(x));
  }

  /** Euler's number. */
  public static Column e() {
    return Column.fn("e");
  }

  /** e to the power of {@code x}. */
  public static Column exp(Column x) {
    return Column.fn("exp", x);
  }

  public static Column exp(String x) {
    return Column.fn("exp", new Column(x));
  }

  /** {@code exp(x) - 1}, precise also near zero. */
  public static Column expm1(Column x) {
    return Column.fn("expm1", x);
  }

  public static Column expm1(String x) {
    return Column.fn("expm1", new Column(x));
  }

  /** The factorial of 0 to 20, and else NULL. */
  public static Column factorial(Column n) {
    return Column.fn("factorial", n);
  }

  /** The number rounded down. */
  public static Column floor(Column x) {
    return Column.fn("floor", x);
  }

  public static Column floor(String x) {
    return Column.fn("floor", new Column(x));
  }

  public static Column floor(Column x, Column places) {
    return Column.fn("floor", x, places);
  }

  /** One bit, counted from the lowest, which is 0. */
  public static Column getbit(Column x, Column place) {
    return Column.fn("getbit", x, place);
  }

  /** The length of the hypotenuse. */
  public static Column hypot(Column x, Column y) {
    return Column.fn("hypot", x, y);
  }

  public static Column hypot(Column x, String y) {
    return Column.fn("hypot", x, new Column(y));
  }

  public static Column hypot(Column x, double y) {
    return Column.fn("hypot", x, y);
  }

  public static Column hypot(String x, Column y) {
    return Column.fn("hypot", new Column(x), y);
  }

  public static Column hypot(String x, String y) {
    return Column.fn("hypot", new Column(x), new Column(y));
  }

  public static Column hypot(String x, double y) {
    return Column.fn("hypot", new Column(x), y);
  }

  public static Column hypot(double x, Column y) {
    return Column.fn("hypot", x, y);
  }

  public static Column hypot(double x, String y) {
    return Column.fn("hypot", x, new Column(y));
  }

  /** Whether it is NaN. */
  public static Column isnan(Column x) {
    return Column.fn("isnan", x);
  }

  /** The natural logarithm. */
  public static Column ln(Column x) {
    return Column.fn("ln", x);
  }

  /** The natural logarithm. */
  public static Column log(Column x) {
    return Column.fn("ln", x);
  }

  public static Column log(String x) {
    return Column.fn("ln", new Column(x));
  }

  public static Column log(double base, Column x) {
    return Column.fn("log", base, x);
  }

  public static Column log(double base, String x) {
    return Column.fn("log", base, new Column(x));
  }

  /** The logarithm to base 10. */
  public static Column log10(Column x) {
    return Column.fn("log10", x);
  }

  public static Column log10(String x) {
    return Column.fn("log10", new Column(x));
  }

  /** {@code ln(1 + x)}, precise also near zero. */
  public static Column log1p(Column x) {
    return Column.fn("log1p", x);
  }

  public static Column log1p(String x) {
    return Column.fn("log1p", new Column(x));
  }

  /** The logarithm to base 2. */
  public static Column log2(Column x) {
    return Column.fn("log2", x);
  }

  public static Column log2(String x) {
    return Column.fn("log2", new Column(x));
  }

  /** The number, or the other if it is NaN. */
  public static Column nanvl(Column x, Column otherwise) {
    return Column.fn("nanvl", x, otherwise);
  }

  /** The value with the other sign: {@code -x}. */
  public static Column negate(Column x) {
    return Column.fn("negative", x);
  }

  /** The value with the other sign: {@code -x}. */
  public static Column negative(Column x) {
    return Column.fn("negative", x);
  }

  /** The number pi. */
  public static Column pi() {
    return Column.fn("pi");
  }

  /** The remainder, which is not negative for a positive {@code b}. */
  public static Column pmod(Column a, Column b) {
    return Column.fn("pmod", a, b);
  }

  /** The value itself: {@code +x}. */
  public static Column positive(Column x) {
    return Column.fn("positive", x);
  }

  /** {@code x} to a power. */
  public static Column pow(Column x, Column exponent) {
    return Column.fn("power", x, exponent);
  }

  public static Column pow(Column x, String exponent) {
    return Column.fn("power", x, new Column(exponent));
  }

  public static Column pow(Column x, double exponent) {
    return Column.fn("power", x, exponent);
  }

  public static Column pow(String x, Column exponent) {
    return Column.fn("power", new Column(x), exponent);
  }

  public static Column pow(String x, String exponent) {
    return Column.fn("power", new Column(x), new Column(exponent));
  }

  public static Column pow(String x, double exponent) {
    return Column.fn("power", new Column(x), exponent);
  }

  public static Column pow(double x, Column exponent) {
    return Column.fn("power", x, exponent);
  }

  public static Column pow(double x, String exponent) {
    return Column.fn("power", x, new Column(exponent));
  }

  /** {@code x} to a power. */
  public static Column power(Column x, Column exponent) {
    return Column.fn("power", x, exponent);
  }

  /** Degrees in radians. */
  public static Column radians(Column x) {
    return Column.fn("radians", x);
  }

  public static Column radians(String x) {
    return Column.fn("radians", new Column(x));
  }

  /** The nearest whole number, as a double. */
  public static Column rint(Column x) {
    return Column.fn("rint", x);
  }

  public static Column rint(String x) {
    return Column.fn("rint", new Column(x));
  }

  /** The number rounded, with halves away from zero. */
  public static Column round(Column x) {
    return Column.fn("round", x);
  }

  public static Column round(Column x, Column places) {
    return Column.fn("round", x, places);
  }

  public static Column round(Column x, int places) {
    return Column.fn("round", x, places);
  }

  /** The secant. */
  public static Column sec(Column x) {
    return Column.fn("sec", x);
  }

  /** An older name of {@code shiftleft}. */
  public static Column shiftLeft(Column x, int places) {
    return Column.fn("shiftleft", x, places);
  }

  /** The bits moved left. */
  public static Column shiftleft(Column x, int places) {
    return Column.fn("shiftleft", x, places);
  }

  /** An older name of {@code shiftright}. */
  public static Column shiftRight(Column x, int places) {
    return Column.fn("shiftright", x, places);
  }

  /** The bits moved right, keeping the sign. */
  public static Column shiftright(Column x, int places) {
    return Column.fn("shiftright", x, places);
  }

  /** An older name of {@code shiftrightunsigned}. */
  public static Column shiftRightUnsigned(Column x, int places) {
    return Column.fn("shiftrightunsigned", x, places);
  }

  /** The bits moved right, filling with zeros. */
  public static Column shiftrightunsigned(Column x, int places) {
    return Column.fn("shiftrightunsigned", x, places);
  }

  /** -1, 0 or 1, by the sign. */
  public static Column sign(Column x) {
    return Column.fn("sign", x);
  }

  /** -1, 0 or 1, by the sign. */
  public static Column signum(Column x) {
    return Column.fn("signum", x);
  }

  public static Column signum(String x) {
    return Column.fn("signum", new Column(x));
  }

  /** The sine of an angle in radians. */
  public static Column sin(Column x) {
    return Column.fn("sin", x);
  }

  public static Column sin(String x) {
    return Column.fn("sin", new Column(x));
  }

  /** The hyperbolic sine. */
  public static Column sinh(Column x) {
    return Column.fn("sinh", x);
  }

  public static Column sinh(String x) {
    return Column.fn("sinh", new Column(x));
  }

  /** The square root. */
  public static Column sqrt(Column x) {
    return Column.fn("sqrt", x);
  }

  public static Column sqrt(String x) {
    return Column.fn("sqrt", new Column(x));
  }

  /** The tangent. */
  public static Column tan(Column x) {
    return Column.fn("tan", x);
  }

  public static Column tan(String x) {
    return Column.fn("tan", new Column(x));
  }

  /** The hyperbolic tangent. */
  public static Column tanh(Column x) {
    return Column.fn("tanh", x);
  }

  public static Column tanh(String x) {
    return Column.fn("tanh", new Column(x));
  }

  /** An older name of {@code degrees}. */
  public static Column toDegrees(Column x) {
    return Column.fn("degrees", x);
  }

  public static Column toDegrees(String x) {
    return Column.fn("degrees", new Column(x));
  }

  /** An older name of {@code radians}. */
  public static Column toRadians(Column x) {
    return Column.fn("radians", x);
  }

  public static Column toRadians(String x) {
    return Column.fn("radians", new Column(x));
  }

  /** The sum, or NULL on overflow. */
  public static Column try_add(Column a, Column b) {
    return Column.fn("try_add", a, b);
  }

  /** The quotient, or NULL if {@code b} is zero. */
  public static Column try_divide(Column a, Column b) {
    return Column.fn("try_divide", a, b);
  }

  /** The remainder, or NULL if {@code b} is zero. */
  public static Column try_mod(Column a, Column b) {
    return Column.fn("try_mod", a, b);
  }

  /** The product, or NULL on overflow. */
  public static Column try_multiply(Column a, Column b) {
    return Column.fn("try_multiply", a, b);
  }

  /** The difference, or NULL on overflow. */
  public static Column try_subtract(Column a, Column b) {
    return Column.fn("try_subtract", a, b);
  }

  /** In which of so many equal buckets it falls, counted from 1. */
  public static Column width_bucket(Column x, Column from, Column to, Column buckets) {
    return Column.fn("width_bucket", x, from, to, buckets);
  }
}
