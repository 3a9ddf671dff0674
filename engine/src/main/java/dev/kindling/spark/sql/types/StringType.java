package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.Atomic;

/** Text. */
public final class StringType extends DataType {
  private static final long serialVersionUID = 1;

  StringType() {
    super(Atomic.STRING);
  }
}
