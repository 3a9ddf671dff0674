package dev.kindling.spark.sql.types;

import dev.kindling.engine.sql.parser.SqlParser;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.MapOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Types in the JSON of Spark's schemas. */
final class TypeJson {
  private static final JsonMapper JSON = JsonMapper.shared();

  private TypeJson() {}

  static JsonNode write(SqlType type) {
    ObjectNode node = JSON.createObjectNode().put("type", DataType.of(type).typeName());
    switch (type) {
      case ArrayOf array ->
          node.set("elementType", write(array.element())).put("containsNull", array.containsNull());
      case MapOf map ->
          node.set("keyType", write(map.key()))
              .set("valueType", write(map.value()))
              .put("valueContainsNull", map.valueContainsNull());
      case Struct struct -> {
        ArrayNode fields = node.putArray("fields");
        for (Struct.Field field : struct.fields()) {
          fields
              .addObject()
              .put("name", field.name())
              .set("type", write(field.type()))
              .put("nullable", field.nullable())
              .set("metadata", new Metadata(field.metadata()).tree());
        }
      }
      default -> {
        return node.get("type");
      }
    }
    return node;
  }

  static SqlType read(String json) {
    return read(JSON.readTree(json));
  }

  private static SqlType read(JsonNode node) {
    if (node.isString()) {
      return SqlParser.type(node.asString());
    }
    return switch (node.required("type").asString()) {
      case "array" ->
          new ArrayOf(
              read(node.required("elementType")), node.path("containsNull").asBoolean(true));
      case "map" ->
          new MapOf(
              read(node.required("keyType")),
              read(node.required("valueType")),
              node.path("valueContainsNull").asBoolean(true));
      default -> new Struct(node.required("fields").valueStream().map(TypeJson::field).toList());
    };
  }

  private static Struct.Field field(JsonNode node) {
    return new Struct.Field(
        node.required("name").asString(),
        read(node.required("type")),
        node.path("nullable").asBoolean(true),
        node.has("metadata")
            ? Metadata.fromJson(node.get("metadata").toString()).entries()
            : Map.of());
  }
}
