package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.Atomic;

/** An instant, shown in the session's time zone. */
public final class TimestampType extends DataType {
  private static final long serialVersionUID = 1;

  TimestampType() {
    super(Atomic.TIMESTAMP);
  }
}
