package dev.kindling.engine.sql.type;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Named fields, in order. It is also the type of a whole row. */
public record Struct(List<Field> fields) implements SqlType {
  /**
   * One of a struct's fields.
   *
   * @param metadata what the user has noted about it, which makes it no other type
   */
  public record Field(String name, SqlType type, boolean nullable, Map<String, Object> metadata)
      implements Serializable {
    /** The key of a comment in the metadata. */
    public static final String COMMENT = "comment";

    public Field(String name, SqlType type, boolean nullable) {
      this(name, type, nullable, Map.of());
    }

    /** What follows its type in DDL. */
    public String remarks() {
      String constraint = nullable ? "" : " NOT NULL";
      return metadata.get(COMMENT) instanceof String comment
          ? constraint + " COMMENT '" + comment.replace("'", "\\'") + "'"
          : constraint;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Field that
          && name.equals(that.name)
          && type.equals(that.type)
          && nullable == that.nullable;
    }

    @Override
    public int hashCode() {
      return Objects.hash(name, type, nullable);
    }
  }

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

      text.add(
          Identifiers.quoteIfNeeded(field.name())
              + ": "
              + field.type().sqlName()
              + field.remarks());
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
            .map(
                field -> new Field(field.name(), field.type().asNullable(), true, field.metadata()))
            .toList());
  }

  @Override
  public boolean contains(Predicate<SqlType> test) {
    return test.test(this) || fields.stream().anyMatch(field -> field.type().contains(test));
  }
}
