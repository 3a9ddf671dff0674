package dev.kindling.engine.sql.function.json;

import dev.kindling.engine.sql.function.value.DateTimePattern;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.MapOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.vector.MapValue;
import dev.kindling.engine.sql.vector.Micros;
import dev.kindling.engine.sql.vector.ValueText;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** Writes values as JSON, on one thread. */
public final class JsonWriter {
  private final JsonOptions options;
  private final Map<String, DateTimePattern> patterns = new HashMap<>();

  public JsonWriter(JsonOptions options) {
    this.options = options;
  }

  public String write(Object value, SqlType type) {
    var text = new StringWriter();
    try (JsonGenerator json = Json.MAPPER.createGenerator(text)) {
      write(json, value, type);
    }
    return text.toString();
  }

  private void write(JsonGenerator json, @Nullable Object value, SqlType type) {
    switch (value) {
      case null -> json.writeNull();
      case Boolean truth -> json.writeBoolean(truth);
      case byte[] bytes -> json.writeBinary(bytes);
      case BigDecimal number -> json.writeNumber(number);
      case Double number when Double.isFinite(number) ->
          json.writeNumber(ValueText.of(number, type, options.zone()));
      case Long number when type.isIntegral() -> json.writeNumber(number);
      case Long time when Types.isDateTime(type) -> json.writeString(time(time, type));
      case MapValue map -> entries(json, map, (MapOf) type);
      case List<?> parts -> parts(json, parts, type);
      default -> json.writeString(ValueText.of(value, type, options.zone()));
    }
  }

  private String time(long value, SqlType type) {
    String standard =
        "yyyy-MM-dd"
            + (type == Atomic.DATE ? "" : "'T'HH:mm:ss.SSS")
            + (type == Atomic.TIMESTAMP ? "XXX" : "");
    DateTimePattern pattern =
        patterns.computeIfAbsent(
            Objects.requireNonNullElse(options.pattern(type), standard),
            DateTimePattern::forWriting);
    return pattern.write(
        type == Atomic.DATE ? value * Micros.DAY : value,
        type == Atomic.TIMESTAMP ? options.zone() : ZoneOffset.UTC);
  }

  private void entries(JsonGenerator json, MapValue map, MapOf type) {
    json.writeStartObject();
    for (int i = 0; i < map.size(); i++) {
      Object key = map.keys().get(i);
      json.writeName(
          key instanceof List<?> parts
              ? parts.stream().map(String::valueOf).collect(Collectors.joining(",", "[", "]"))
              : key.toString());
      write(json, map.values().get(i), type.value());
    }
    json.writeEndObject();
  }

  private void parts(JsonGenerator json, List<?> parts, SqlType type) {
    if (!(type instanceof Struct(List<Struct.Field> fields))) {
      json.writeStartArray();
      parts.forEach(element -> write(json, element, ((ArrayOf) type).element()));
      json.writeEndArray();
      return;
    }
    json.writeStartObject();
    for (int i = 0; i < fields.size(); i++) {
      if (parts.get(i) != null || options.writesNullFields()) {
        write(json.writeName(fields.get(i).name()), parts.get(i), fields.get(i).type());
      }
    }
    json.writeEndObject();
  }
}
