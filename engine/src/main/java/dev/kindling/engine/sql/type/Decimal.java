package dev.kindling.engine.sql.type;

import dev.kindling.engine.sql.error.QueryException;
import java.math.BigDecimal;

/** A number of so many digits, of which {@code scale} come after the point. */
public record Decimal(int precision, int scale) implements SqlType {
  public static final int MAX_PRECISION = 38;
  public static final int MAX_LONG_DIGITS = 18;

  public Decimal {
    if (precision > MAX_PRECISION) {
      throw QueryException.Kind.ARITHMETIC.error(
          "DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION",
          "A decimal has at most " + MAX_PRECISION + " digits, not " + precision + ".");
    }
    if (scale < 0) {
      throw QueryException.analysis(
          "NEGATIVE_SCALE_DISALLOWED", "A decimal's scale cannot be " + scale + ".");
    }
    if (scale > precision) {
      throw QueryException.analysis(
          "INVALID_DECIMAL_SCALE",
          "A decimal of " + precision + " digits cannot have " + scale + " after the point.");
    }
  }

  /** The narrowest type that holds the number, whose scale must not be negative. */
  public static Decimal of(BigDecimal number) {
    return new Decimal(Math.max(number.precision(), number.scale()), number.scale());
  }

  @Override
  public Storage storage() {
    return precision <= MAX_LONG_DIGITS ? Storage.LONGS : Storage.OBJECTS;
  }

  @Override
  public String simpleName() {
    return "decimal(" + precision + "," + scale + ")";
  }

  @Override
  public int defaultSize() {
    return precision <= MAX_LONG_DIGITS ? 8 : 16;
  }
}
