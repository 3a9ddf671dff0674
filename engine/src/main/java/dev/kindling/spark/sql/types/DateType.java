package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.Atomic;

/** A day. */
public final class DateType extends DataType {
  private static final long serialVersionUID = 1;

  DateType() {
    super(Atomic.DATE);
  }
}
