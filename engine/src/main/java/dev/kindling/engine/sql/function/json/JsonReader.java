package dev.kindling.engine.sql.function.json;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.DateTimePattern;
import dev.kindling.engine.sql.function.value.DateTimeText;
import dev.kindling.engine.sql.function.value.Failures;
import dev.kindling.engine.sql.function.value.NumberText;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.MapOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.vector.MapValue;
import dev.kindling.engine.sql.vector.Micros;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * Reads JSON texts as values of one type, on one thread. A struct's field that does not fit its
 * type becomes null.
 */
public final class JsonReader {
  private final SqlType type;
  private final JsonOptions options;
  private final Map<String, DateTimePattern> patterns = new HashMap<>();

  /** A value is well-formed JSON, but not of the wanted type. */
  private static final class Misfit extends RuntimeException {
    private static final long serialVersionUID = 1;

    Misfit() {
      super(null, null, false, false);
    }
  }

  public JsonReader(SqlType type, JsonOptions options) {
    if (type.contains(
        part ->
            Types.isInterval(part) || (part instanceof MapOf map && map.key() != Atomic.STRING))) {
      throw QueryException.notEmbedded("reading JSON as " + type.sqlName());
    }
    if (type instanceof Struct struct && struct.names().contains("_corrupt_record")) {
      throw QueryException.notEmbedded("the field _corrupt_record in JSON");
    }
    this.type = type;
    this.options = options;
  }

  public @Nullable Object read(String json) {

    try (JsonParser parser = Json.MAPPER.createParser(json)) {
      if (parser.nextToken() == null) {
        return null;
      }
      if (type instanceof ArrayOf(Struct element, _)
          && parser.currentToken() == JsonToken.START_OBJECT) {
        return List.of(fields(parser, element));
      }
      return fitting(value(parser, type));
    } catch (JacksonException | Misfit e) {
      if (options.failsFast()) {
        throw QueryException.Kind.EXECUTION.error(
            "MALFORMED_RECORD_IN_PARSING.WITHOUT_SUGGESTION",
            json + " is no JSON for " + type.sqlName() + ".");
      }
      return type instanceof Struct struct
          ? Arrays.asList(new Object[struct.fields().size()])
          : null;
    }
  }

  /**
   * The rows on a line of a file, for a struct: none if it is blank, one for an object, or an
   * array's.
   */
  public List<List<@Nullable Object>> records(String line) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    try (JsonParser parser = Json.MAPPER.createParser(line)) {
      JsonToken first = parser.nextToken();
      if (first == JsonToken.START_ARRAY) {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          rows.add(record(parser, line));
        }
      } else if (first != null) {
        rows.add(record(parser, line));
      }
      return rows;
    } catch (JacksonException _) {
      throw Json.noRecord(line);
    }
  }

  private List<@Nullable Object> record(JsonParser parser, String line) {
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      throw Json.noRecord(line);
    }
    return fields(parser, (Struct) type);
  }

  private @Nullable Object value(JsonParser parser, SqlType wanted) {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.VALUE_NULL) {
      return null;
    }
    return switch (wanted) {
      case Atomic.STRING ->
          token == JsonToken.VALUE_STRING
              ? parser.getString()
              : parser.readValueAsTree().toString();
      case Struct struct when token == JsonToken.START_OBJECT -> fields(parser, struct);
      case MapOf map when token == JsonToken.START_OBJECT -> entries(parser, map.value());
      case ArrayOf array when token == JsonToken.START_ARRAY -> elements(parser, array.element());
      case Atomic.BOOLEAN -> fitting(token.isBoolean() ? token == JsonToken.VALUE_TRUE : null);
      default -> fitting(scalar(parser, wanted));
    };
  }

  private static Object fitting(@Nullable Object value) {
    if (value == null) {
      throw new Misfit();
    }
    return value;
  }

  private @Nullable Object scalar(JsonParser parser, SqlType wanted) {
    try {
      return switch (parser.currentToken()) {
        case VALUE_NUMBER_INT ->
            wanted == Atomic.TIMESTAMP
                ? (Object) (Long.parseLong(parser.getString()) * Micros.SECOND)
                : number(parser.getString(), wanted);
        case VALUE_NUMBER_FLOAT -> number(parser.getString(), wanted);
        case VALUE_STRING -> quoted(parser.getString(), wanted);
        default -> null;
      };
    } catch (QueryException | IllegalArgumentException e) {
      if (e instanceof QueryException failure && Failures.isOfTheCall(failure)) {
        throw failure;
      }
      return null;
    }
  }

  private static @Nullable Object number(String digits, SqlType wanted) {
    if (wanted instanceof Decimal decimal) {
      return NumberText.decimal(digits, decimal);
    }
    if (wanted.isFloating()) {
      return NumberText.real(digits, wanted);
    }
    return wanted.isIntegral() ? NumberText.whole(digits, wanted) : null;
  }

  private @Nullable Object quoted(String content, SqlType wanted) {
    if (Types.isDateTime(wanted)) {
      return time(content, wanted);
    }
    if (wanted == Atomic.BINARY) {
      return Base64.getDecoder().decode(content);
    }
    boolean namesNumber =
        wanted instanceof Decimal
            || (wanted.isFloating() && content.matches("NaN|[+-]INF|[+-]?Infinity"));
    return namesNumber ? number(content.replace(",", ""), wanted) : null;
  }

  private @Nullable Long time(String content, SqlType wanted) {
    String pattern = options.pattern(wanted);
    if (pattern == null) {
      return wanted == Atomic.DATE
          ? DateTimeText.date(content)
          : DateTimeText.timestamp(content, wanted, options.zone());
    }
    DateTimePattern reader = patterns.computeIfAbsent(pattern, DateTimePattern::forReading);
    return wanted == Atomic.DATE
        ? Math.floorDiv(reader.read(content, Atomic.TIMESTAMP_NTZ, options.zone()), Micros.DAY)
        : reader.read(content, wanted, options.zone());
  }

  private List<@Nullable Object> fields(JsonParser parser, Struct struct) {
    @Nullable Object[] values = new Object[struct.fields().size()];
    List<String> names = struct.names();
    int depth = parser.streamReadContext().getNestingDepth();
    while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
      int place = names.indexOf(parser.currentName());
      parser.nextToken();
      try {
        if (place >= 0) {
          values[place] = value(parser, struct.fields().get(place).type());
        }
      } catch (Misfit e) {
        if (options.failsFast()) {
          throw e;
        }
      }
      while (parser.streamReadContext().getNestingDepth() > depth) {
        parser.nextToken();
      }
    }
    return Arrays.asList(values);
  }

  private List<@Nullable Object> elements(JsonParser parser, SqlType element) {
    List<@Nullable Object> elements = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      elements.add(value(parser, element));
    }
    return elements;
  }

  private MapValue entries(JsonParser parser, SqlType valueType) {
    var map = new MapValue(new ArrayList<>(), new ArrayList<>());
    while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
      map.keys().add(parser.currentName());
      parser.nextToken();
      map.values().add(value(parser, valueType));
    }
    return map;
  }
}
