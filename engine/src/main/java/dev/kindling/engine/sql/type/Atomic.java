package dev.kindling.engine.sql.type;

/** The types that have no parameters. */
public enum Atomic implements SqlType {
  NULL("void", Storage.OBJECTS, 1),
  BOOLEAN("boolean", Storage.LONGS, 1),
  BYTE("tinyint", Storage.LONGS, 1),
  SHORT("smallint", Storage.LONGS, 2),
  INT("int", Storage.LONGS, 4),
  LONG("bigint", Storage.LONGS, 8),
  FLOAT("float", Storage.DOUBLES, 4),
  DOUBLE("double", Storage.DOUBLES, 8),
  STRING("string", Storage.OBJECTS, 20),
  BINARY("binary", Storage.OBJECTS, 100),
  DATE("date", Storage.LONGS, 4),
  TIMESTAMP("timestamp", Storage.LONGS, 8),
  TIMESTAMP_NTZ("timestamp_ntz", Storage.LONGS, 8),
  CALENDAR_INTERVAL("interval", Storage.OBJECTS, 16),
  /** Any serializable object, as an aggregate's state. No query's result has it. */
  OBJECT("object", Storage.OBJECTS, 100);

  private final String simpleName;
  private final Storage storage;
  private final int defaultSize;

  Atomic(String simpleName, Storage storage, int defaultSize) {
    this.simpleName = simpleName;
    this.storage = storage;
    this.defaultSize = defaultSize;
  }

  @Override
  public Storage storage() {
    return storage;
  }

  @Override
  public String simpleName() {
    return simpleName;
  }

  @Override
  public int defaultSize() {
    return defaultSize;
  }
}
