package dev.kindling.engine.sql.type;

import java.util.function.Predicate;

/** Distinct keys that are not null, each with a value. */
public record MapOf(SqlType key, SqlType value, boolean valueContainsNull) implements SqlType {
  @Override
  public Storage storage() {
    return Storage.OBJECTS;
  }

  @Override
  public String simpleName() {
    return "map<" + key.simpleName() + "," + value.simpleName() + ">";
  }

  @Override
  public String sqlName() {
    return "MAP<" + key.sqlName() + ", " + value.sqlName() + ">";
  }

  @Override
  public int defaultSize() {
    return key.defaultSize() + value.defaultSize();
  }

  @Override
  public MapOf asNullable() {
    return new MapOf(key.asNullable(), value.asNullable(), true);
  }

  @Override
  public boolean contains(Predicate<SqlType> test) {
    return test.test(this) || key.contains(test) || value.contains(test);
  }
}
