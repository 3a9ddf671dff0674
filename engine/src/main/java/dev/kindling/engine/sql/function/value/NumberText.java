package dev.kindling.engine.sql.function.value;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.SqlType;
import java.math.BigDecimal;
import java.util.Locale;

/** Reads numbers and truth values as casts do. */
public final class NumberText {
  private NumberText() {}

  public static long whole(String text, SqlType type) {
    try {
      long value = Long.parseLong(text.trim());
      if (Types.fits(value, type) && isAscii(text)) {
        return value;
      }
    } catch (NumberFormatException e) {
      throw Failures.malformed(text, type);
    }
    throw Failures.malformed(text, type);
  }

  public static double real(String text, SqlType type) {
    try {
      return type == Atomic.FLOAT ? Float.parseFloat(text) : Double.parseDouble(text);
    } catch (NumberFormatException e) {
      return switch (text.trim().toLowerCase(Locale.ROOT)) {
        case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
        case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
        case "nan" -> Double.NaN;
        default -> throw Failures.malformed(text, type);
      };
    }
  }

  public static BigDecimal decimal(String text, Decimal type) {
    BigDecimal number;
    try {
      number = new BigDecimal(text.trim());
    } catch (NumberFormatException e) {
      throw Failures.malformed(text, type);
    }
    long wholeDigits = (long) number.precision() - number.scale();
    if (wholeDigits > Decimal.MAX_PRECISION) {
      throw QueryException.Kind.ARITHMETIC.error(
          "NUMERIC_OUT_OF_SUPPORTED_RANGE", "'" + text + "' has more digits than any decimal.");
    }
    // Rounding a huge negative exponent would take very long.
    return Decimals.fit(wholeDigits < -Decimal.MAX_PRECISION ? BigDecimal.ZERO : number, type);
  }

  public static boolean truth(String text) {
    return switch (text.trim().toLowerCase(Locale.ROOT)) {
      case "t", "true", "y", "yes", "1" -> true;
      case "f", "false", "n", "no", "0" -> false;
      default -> throw Failures.malformed(text, Atomic.BOOLEAN);
    };
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > Byte.MAX_VALUE) {
        return false;
      }
    }
    return true;
  }
}
