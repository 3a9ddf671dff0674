package dev.kindling.engine.sql.type;

/** An interval of months. */
public record YearMonth(IntervalField start, IntervalField end) implements SqlType {
  public static final YearMonth DEFAULT = new YearMonth(IntervalField.YEAR, IntervalField.MONTH);

  @Override
  public Storage storage() {
    return Storage.LONGS;
  }

  @Override
  public String simpleName() {
    return start.rangeTo(end);
  }

  @Override
  public int defaultSize() {
    return Integer.BYTES;
  }
}
