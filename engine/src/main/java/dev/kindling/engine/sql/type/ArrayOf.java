package dev.kindling.engine.sql.type;

import java.util.function.Predicate;

/** A list of values of one type. */
public record ArrayOf(SqlType element, boolean containsNull) implements SqlType {
  @Override
  public Storage storage() {
    return Storage.OBJECTS;
  }

  @Override
  public String simpleName() {
    return "array<" + element.simpleName() + ">";
  }

  @Override
  public String sqlName() {
    return "ARRAY<" + element.sqlName() + ">";
  }

  @Override
  public int defaultSize() {
    return element.defaultSize();
  }

  @Override
  public ArrayOf asNullable() {
    return new ArrayOf(element.asNullable(), true);
  }

  @Override
  public boolean contains(Predicate<SqlType> test) {
    return test.test(this) || element.contains(test);
  }
}
