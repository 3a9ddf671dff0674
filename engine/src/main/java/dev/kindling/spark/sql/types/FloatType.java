package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.Atomic;

/** A floating-point number of 32 bits. */
public final class FloatType extends NumericType {
  private static final long serialVersionUID = 1;

  FloatType() {
    super(Atomic.FLOAT);
  }
}
