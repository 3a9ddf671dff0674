package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.spark.embedded.sql.Errors;

/** An exact number of so many digits, of which {@code scale} come after the point. */
public final class DecimalType extends NumericType {
  private static final long serialVersionUID = 1;
  private static final int DEFAULT_PRECISION = 10;

  public DecimalType() {
    this(DEFAULT_PRECISION, 0);
  }

  public DecimalType(int precision, int scale) {
    super(Errors.translating(() -> new Decimal(precision, scale)));
  }

  public int precision() {
    return ((Decimal) sqlType()).precision();
  }

  public int scale() {
    return ((Decimal) sqlType()).scale();
  }

  @Override
  public String toString() {
    return "DecimalType(" + precision() + "," + scale() + ")";
  }
}
