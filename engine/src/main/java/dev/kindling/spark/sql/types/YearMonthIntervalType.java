package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.type.IntervalField;
import dev.kindling.engine.sql.type.YearMonth;
import java.util.List;

/** A number of months. */
public final class YearMonthIntervalType extends DataType {
  private static final long serialVersionUID = 1;
  private static final List<IntervalField> FIELDS =
      List.of(IntervalField.YEAR, IntervalField.MONTH);

  YearMonthIntervalType(YearMonth type) {
    super(type);
  }

  @Override
  public String toString() {
    var type = (YearMonth) sqlType();
    return "YearMonthIntervalType("
        + FIELDS.indexOf(type.start())
        + ","
        + FIELDS.indexOf(type.end())
        + ")";
  }
}
