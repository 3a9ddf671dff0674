package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.Atomic;

/** True or false. */
public final class BooleanType extends DataType {
  private static final long serialVersionUID = 1;

  BooleanType() {
    super(Atomic.BOOLEAN);
  }
}
