package dev.kindling.engine.sql.type;

import java.util.Locale;

/** The units in which an ANSI interval starts and ends. */
public enum IntervalField {
  YEAR(12),
  MONTH(1),
  DAY(86_400_000_000L),
  HOUR(3_600_000_000L),
  MINUTE(60_000_000),
  SECOND(1_000_000);

  private final long size;

  IntervalField(long size) {
    this.size = size;
  }

  /** In months or in microseconds. */
  public long size() {
    return size;
  }

  String rangeTo(IntervalField end) {
    return ("interval " + this + (end == this ? "" : " to " + end)).toLowerCase(Locale.ROOT);
  }
}
