package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.IntervalField;
import dev.kindling.engine.sql.type.YearMonth;

/** A number of months. */
public final class YearMonthIntervalType extends DataType {
  private static final long serialVersionUID = 1;

  YearMonthIntervalType(YearMonth type) {
    super(type);
  }

  @Override
  public String toString() {
    var type = (YearMonth) sqlType();
    return "YearMonthIntervalType("
        + type.start().compareTo(IntervalField.YEAR)
        + ","
        + type.end().compareTo(IntervalField.YEAR)
        + ")";
  }
}
