package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.Atomic;

/** The type of a bare null. */
public final class NullType extends DataType {
  private static final long serialVersionUID = 1;

  NullType() {
    super(Atomic.NULL);
  }
}
