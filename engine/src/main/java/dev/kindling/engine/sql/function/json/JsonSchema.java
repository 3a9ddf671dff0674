package dev.kindling.engine.sql.function.json;

import dev.kindling.engine.sql.function.value.Widening;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Infers the type of a JSON value. */
public final class JsonSchema {
  private static final Struct NO_FIELDS = new Struct(List.of());

  private JsonSchema() {}

  public static SqlType of(JsonNode value) {
    return Objects.requireNonNullElse(finished(infer(value)), Atomic.STRING);
  }

  /** What some lines of a file tell about its columns, for {@link #ofParts}. */
  public static SqlType ofRecords(Iterator<String> lines) {
    SqlType known = NO_FIELDS;
    while (lines.hasNext()) {
      for (JsonNode object : objectsOn(lines.next())) {
        known = merge(known, infer(object));
      }
    }
    return known;
  }

  /** The columns of a whole file. */
  public static Struct ofParts(List<SqlType> parts) {
    return finished(parts.stream().reduce(NO_FIELDS, JsonSchema::merge)) instanceof Struct columns
        ? columns
        : NO_FIELDS;
  }

  private static List<JsonNode> objectsOn(String line) {
    if (line.isBlank()) {
      return List.of();
    }
    JsonNode value = Json.parse(line);
    List<JsonNode> objects = value.isArray() ? value.valueStream().toList() : List.of(value);
    if (!objects.stream().allMatch(JsonNode::isObject)) {
      throw Json.noRecord(line);
    }
    return objects;
  }

  private static SqlType infer(JsonNode value) {
    return switch (value.getNodeType()) {
      case BOOLEAN -> Atomic.BOOLEAN;
      case NUMBER -> number(value);
      case STRING -> value.stringValue().isEmpty() ? Atomic.NULL : Atomic.STRING;
      case ARRAY ->
          new ArrayOf(
              value.valueStream().map(JsonSchema::infer).reduce(Atomic.NULL, JsonSchema::merge),
              true);
      case OBJECT ->
          struct(
              value
                  .propertyStream()
                  .map(field -> new Struct.Field(field.getKey(), infer(field.getValue()), true))
                  .toList());
      default -> Atomic.NULL;
    };
  }

  private static SqlType number(JsonNode value) {
    if (value.isBigInteger() && value.decimalValue().precision() <= Decimal.MAX_PRECISION) {
      return Decimal.of(value.decimalValue());
    }
    return value.isInt() || value.isLong() ? Atomic.LONG : Atomic.DOUBLE;
  }

  /** With one field of each name, in the order of the names. */
  private static Struct struct(List<Struct.Field> fields) {
    Map<String, SqlType> types = new TreeMap<>();
    fields.forEach(field -> types.merge(field.name(), field.type(), JsonSchema::merge));
    return new Struct(
        types.entrySet().stream()
            .map(field -> new Struct.Field(field.getKey(), field.getValue(), true))
            .toList());
  }

  private static SqlType merge(SqlType left, SqlType right) {
    if (left.equals(right)) {
      return left;
    }
    if (left instanceof Struct one && right instanceof Struct other) {
      return struct(Stream.concat(one.fields().stream(), other.fields().stream()).toList());
    }
    if (left instanceof ArrayOf one && right instanceof ArrayOf other) {
      return new ArrayOf(merge(one.element(), other.element()), true);
    }
    return left == Atomic.STRING || right == Atomic.STRING
        ? Atomic.STRING
        : Objects.requireNonNullElse(Widening.of(left, right), Atomic.STRING);
  }

  /** What is always null becomes a string, and structs without fields disappear. */
  private static @Nullable SqlType finished(SqlType type) {
    return switch (type) {
      case Atomic.NULL -> Atomic.STRING;
      case ArrayOf array -> {
        SqlType element = finished(array.element());
        yield element == null ? null : new ArrayOf(element, true);
      }
      case Struct struct -> {
        List<Struct.Field> fields = new ArrayList<>();
        for (Struct.Field field : struct.fields()) {
          SqlType kept = finished(field.type());
          if (kept != null) {
            fields.add(new Struct.Field(field.name(), kept, true));
          }
        }
        yield fields.isEmpty() ? null : new Struct(fields);
      }
      default -> type;
    };
  }
}
