package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.Atomic;

/** A floating-point number of 64 bits. */
public final class DoubleType extends NumericType {
  private static final long serialVersionUID = 1;

  DoubleType() {
    super(Atomic.DOUBLE);
  }
}
