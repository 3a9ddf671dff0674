package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.DayTime;
import dev.kindling.engine.sql.type.IntervalField;
import java.util.List;

/** A length of time. */
public final class DayTimeIntervalType extends DataType {
  private static final long serialVersionUID = 1;
  private static final List<IntervalField> FIELDS =
      List.of(IntervalField.DAY, IntervalField.HOUR, IntervalField.MINUTE, IntervalField.SECOND);

  DayTimeIntervalType(DayTime type) {
    super(type);
  }

  @Override
  public String toString() {
    var type = (DayTime) sqlType();
    return "DayTimeIntervalType("
        + FIELDS.indexOf(type.start())
        + ","
        + FIELDS.indexOf(type.end())
        + ")";
  }
}
