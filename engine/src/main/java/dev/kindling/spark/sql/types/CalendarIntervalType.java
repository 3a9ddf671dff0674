package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.Atomic;

/** Months, days and microseconds. */
public final class CalendarIntervalType extends DataType {
  private static final long serialVersionUID = 1;

  CalendarIntervalType() {
    super(Atomic.CALENDAR_INTERVAL);
  }
}
