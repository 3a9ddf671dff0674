package dev.kindling.engine.sql.type;

import java.io.Serializable;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;

/** Named fields, in order. It is also the type of a whole row. */
public record Struct(List<Field> fields) implements SqlType {
  /** One of a struct's fields. */
  public record Field(String name, SqlType type, boolean nullable) implements Serializable {}

  public Struct {
    fields = List.copyOf(fields);
  }

  public List<SqlType> types() {
    return fields.stream().map(Field::type).toList();
  }

  public List<String> names() {
    return fields.stream().map(Field::name).toList();
  }

  @Override
  public Storage storage() {
    return Storage.OBJECTS;
  }

  @Override
  public String simpleName() {
    var text = new StringJoiner(",", "struct<", ">");
    fields.forEach(field -> text.add(field.name() + ":" + field.type().simpleName()));
    return text.toString();
  }

  @Override
  public String sqlName() {
    var text = new StringJoiner(", ", "STRUCT<", ">");
    for (Field field : fields) {
      String constraint = field.nullable() ? "" : " NOT NULL";
      text.add(
          Identifiers.quoteIfNeeded(field.name()) + ": " + field.type().sqlName() + constraint);
    }
    return text.toString();
  }

  @Override
  public int defaultSize() {
    return fields.stream().mapToInt(field -> field.type().defaultSize()).sum();
  }

  @Override
  public Struct asNullable() {
    return new Struct(
        fields.stream()
            .map(field -> new Field(field.name(), field.type().asNullable(), true))
            .toList());
  }

  @Override
  public boolean contains(Predicate<SqlType> test) {
    return test.test(this) || fields.stream().anyMatch(field -> field.type().contains(test));
  }
}
