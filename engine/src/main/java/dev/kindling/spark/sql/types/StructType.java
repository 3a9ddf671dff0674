package dev.kindling.spark.sql.types;

import static java.util.stream.Collectors.joining;

import dev.kindling.engine.sql.error.Suggestions;
import dev.kindling.engine.sql.parser.SqlParser;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Identifiers;
import dev.kindling.engine.sql.type.MapOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.spark.embedded.sql.Errors;
import dev.kindling.spark.embedded.sql.TextTable;
import dev.kindling.spark.scala.Option;
import java.util.Arrays;
import java.util.List;

/** Named fields in order: a schema, or the type of a struct. */
public final class StructType extends DataType {
  private static final long serialVersionUID = 1;

  public StructType() {
    this(new Struct(List.of()));
  }

  public StructType(StructField[] fields) {
    this(new Struct(Arrays.stream(fields).map(StructField::field).toList()));
  }

  private StructType(Struct struct) {
    super(struct);
  }

  /** Reads a list of columns such as {@code id INT, name STRING}. */
  public static StructType fromDDL(String text) {
    return Errors.translating(() -> SqlParser.schemaOrType(text)) instanceof Struct struct
        ? of(struct)
        : of(Errors.translating(() -> SqlParser.schema(text)));
  }

  /** Not part of Spark's API. */
  public static StructType of(Struct struct) {
    return new StructType(struct);
  }

  @Override
  public Struct sqlType() {
    return (Struct) super.sqlType();
  }

  public StructType add(StructField field) {
    return of(new Struct(Trees.concat(sqlType().fields(), List.of(field.field()))));
  }

  public StructType add(String name, DataType type) {
    return add(name, type, true);
  }

  public StructType add(String name, DataType type, boolean nullable) {
    return add(name, type, nullable, Metadata.empty());
  }

  public StructType add(String name, DataType type, boolean nullable, Metadata metadata) {
    return add(new StructField(name, type, nullable, metadata));
  }

  public StructType add(String name, DataType type, boolean nullable, String comment) {
    return add(new StructField(name, type, nullable, Metadata.empty()).withComment(comment));
  }

  public StructType add(String name, String type) {
    return add(name, type, true);
  }

  public StructType add(String name, String type, boolean nullable) {
    return add(name, DataType.fromDDL(type), nullable);
  }

  public StructField[] fields() {
    return sqlType().fields().stream().map(StructField::new).toArray(StructField[]::new);
  }

  public String[] fieldNames() {
    return sqlType().names().toArray(String[]::new);
  }

  public String[] names() {
    return fieldNames();
  }

  public int fieldIndex(String name) {
    List<Struct.Field> fields = sqlType().fields();
    for (int index = fields.size() - 1; index >= 0; index--) {
      if (fields.get(index).name().equals(name)) {
        return index;
      }
    }
    throw Errors.illegalArgument(
        "FIELD_NOT_FOUND",
        "There is no field "
            + Identifiers.quote(name)
            + "."
            + Suggestions.didYouMean(name, sqlType().names()));
  }

  public Option<Object> getFieldIndex(String name) {
    int index = sqlType().names().lastIndexOf(name);
    return Option.apply(index < 0 ? null : index);
  }

  /** The same, with null allowed at every level. */
  public StructType toNullable() {
    return of(sqlType().asNullable());
  }

  public StructField apply(String name) {
    return apply(fieldIndex(name));
  }

  public StructField apply(int index) {
    return new StructField(sqlType().fields().get(index));
  }

  public int length() {
    return sqlType().fields().size();
  }

  public int size() {
    return length();
  }

  public boolean isEmpty() {
    return length() == 0;
  }

  public String toDDL() {
    return Arrays.stream(fields()).map(StructField::toDDL).collect(joining(","));
  }

  public String treeString() {
    return treeString(Integer.MAX_VALUE);
  }

  /** Down to so many levels, or all if that is not positive. */
  public String treeString(int depth) {
    var text = new StringBuilder("root\n");
    appendParts(text, sqlType(), " |", depth > 0 ? depth : Integer.MAX_VALUE);
    return text.toString();
  }

  public void printTreeString() {
    System.out.println(treeString());
  }

  @Override
  public String toString() {
    return Arrays.stream(fields())
        .map(StructField::toString)
        .collect(joining(",", "StructType(", ")"));
  }

  private static void appendParts(StringBuilder text, SqlType type, String indent, int depth) {
    switch (type) {
      case Struct struct ->
          struct
              .fields()
              .forEach(
                  field ->
                      appendPart(
                          text,
                          field.name(),
                          field.type(),
                          " (nullable = " + field.nullable() + ")",
                          indent,
                          depth));
      case ArrayOf array ->
          appendPart(
              text,
              "element",
              array.element(),
              " (containsNull = " + array.containsNull() + ")",
              indent,
              depth);
      case MapOf map -> {
        appendPart(text, "key", map.key(), "", indent, depth);
        appendPart(
            text,
            "value",
            map.value(),
            " (valueContainsNull = " + map.valueContainsNull() + ")",
            indent,
            depth);
      }
      default -> {}
    }
  }

  private static void appendPart(
      StringBuilder text, String name, SqlType type, String remark, String indent, int depth) {
    if (depth > 0) {
      text.append(indent)
          .append("-- ")
          .append(TextTable.escaped(name))
          .append(": ")
          .append(of(type).typeName())
          .append(remark)
          .append('\n');
      appendParts(text, type, indent + "    |", depth - 1);
    }
  }
}
