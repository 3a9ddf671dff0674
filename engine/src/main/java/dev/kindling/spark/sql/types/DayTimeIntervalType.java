package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.DayTime;
import dev.kindling.engine.sql.type.IntervalField;

/** A length of time. */
public final class DayTimeIntervalType extends DataType {
  private static final long serialVersionUID = 1;

  DayTimeIntervalType(DayTime type) {
    super(type);
  }

  @Override
  public String toString() {
    var type = (DayTime) sqlType();
    return "DayTimeIntervalType("
        + type.start().compareTo(IntervalField.DAY)
        + ","
        + type.end().compareTo(IntervalField.DAY)
        + ")";
  }
}
