package dev.kindling.engine.sql.type;

/** An interval of microseconds. */
public record DayTime(IntervalField start, IntervalField end) implements SqlType {
  public static final DayTime DEFAULT = new DayTime(IntervalField.DAY, IntervalField.SECOND);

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
    return Long.BYTES;
  }
}
