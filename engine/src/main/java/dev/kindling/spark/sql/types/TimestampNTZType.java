package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.Atomic;

/** A day and a time, in no zone. */
public final class TimestampNTZType extends DataType {
  private static final long serialVersionUID = 1;

  TimestampNTZType() {
    super(Atomic.TIMESTAMP_NTZ);
  }
}
