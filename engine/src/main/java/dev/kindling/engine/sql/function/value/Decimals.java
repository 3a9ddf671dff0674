package dev.kindling.engine.sql.function.value;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.SqlType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.LongStream;

/** The precision and scale of decimal results, and fitting numbers to them. */
public final class Decimals {
  public static final Decimal DEFAULT = new Decimal(38, 18);
  private static final int LEAST_KEPT_SCALE = 6;
  private static final long[] POWERS_OF_TEN =
      LongStream.iterate(1, power -> power * 10).limit(Decimal.MAX_LONG_DIGITS + 1).toArray();

  private Decimals() {}

  public static long powerOfTen(int exponent) {
    return POWERS_OF_TEN[exponent];
  }

  /** The decimal type that holds every value of a decimal or whole type. */
  public static Decimal holding(SqlType type) {
    return switch (type) {
      case Decimal decimal -> decimal;
      case Atomic.BOOLEAN -> new Decimal(1, 0);
      case Atomic.BYTE -> new Decimal(3, 0);
      case Atomic.SHORT -> new Decimal(5, 0);
      case Atomic.INT -> new Decimal(10, 0);
      case Atomic.FLOAT -> new Decimal(14, 7);
      case Atomic.DOUBLE -> new Decimal(30, 15);
      default -> new Decimal(20, 0);
    };
  }

  public static int wholeDigits(Decimal type) {
    return type.precision() - type.scale();
  }

  public static boolean holds(Decimal wide, Decimal narrow) {
    return wholeDigits(wide) >= wholeDigits(narrow) && wide.scale() >= narrow.scale();
  }

  public static Decimal bounded(int precision, int scale) {
    return new Decimal(
        Math.min(precision, Decimal.MAX_PRECISION), Math.min(scale, Decimal.MAX_PRECISION));
  }

  /** Holds both, giving up digits after the point if it must. */
  public static Decimal wider(Decimal left, Decimal right) {
    int whole = Math.max(wholeDigits(left), wholeDigits(right));
    int scale = Math.min(Math.max(left.scale(), right.scale()), Decimal.MAX_PRECISION - whole);
    return new Decimal(whole + scale, scale);
  }

  public static Decimal ofSum(Decimal left, Decimal right) {
    return adjusted(
        Math.max(wholeDigits(left), wholeDigits(right)) + 1, Math.max(left.scale(), right.scale()));
  }

  public static Decimal ofProduct(Decimal left, Decimal right) {
    return adjusted(wholeDigits(left) + wholeDigits(right) + 1, left.scale() + right.scale());
  }

  public static Decimal ofQuotient(Decimal left, Decimal right) {
    return adjusted(
        wholeDigits(left) + right.scale(),
        Math.max(LEAST_KEPT_SCALE, left.scale() + right.precision() + 1));
  }

  public static Decimal ofRemainder(Decimal left, Decimal right) {
    return adjusted(
        Math.min(wholeDigits(left), wholeDigits(right)), Math.max(left.scale(), right.scale()));
  }

  /** Rounds half up to the type's scale, and fails if too many digits are left. */
  public static BigDecimal fit(BigDecimal number, Decimal type) {
    BigDecimal rounded = number.setScale(type.scale(), RoundingMode.HALF_UP);
    if (rounded.precision() > type.precision()) {
      throw QueryException.Kind.ARITHMETIC.error(
          "NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION",
          number.toPlainString() + " does not fit " + type.sqlName() + ".");
    }
    return rounded;
  }

  /**
   * The exact value of a boxed whole number or decimal, or the shortest one for a finite double.
   */
  public static BigDecimal of(Object number) {
    return switch (number) {
      case Long whole -> BigDecimal.valueOf(whole);
      case Double real -> BigDecimal.valueOf(real);
      default -> (BigDecimal) number;
    };
  }

  private static Decimal adjusted(int wholeDigits, int scale) {
    if (wholeDigits + scale <= Decimal.MAX_PRECISION) {
      return new Decimal(wholeDigits + scale, scale);
    }
    return new Decimal(
        Decimal.MAX_PRECISION,
        Math.max(Decimal.MAX_PRECISION - wholeDigits, Math.min(scale, LEAST_KEPT_SCALE)));
  }
}
