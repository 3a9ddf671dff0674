package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.Atomic;

/** Bytes. */
public final class BinaryType extends DataType {
  private static final long serialVersionUID = 1;

  BinaryType() {
    super(Atomic.BINARY);
  }
}
