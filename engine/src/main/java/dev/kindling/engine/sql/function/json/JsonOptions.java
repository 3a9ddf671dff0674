package dev.kindling.engine.sql.function.json;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.DateTimeText;
import dev.kindling.engine.sql.type.SqlType;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The options of reading and writing JSON. Any other is refused. */
public final class JsonOptions {
  private static final Set<String> KNOWN =
      Set.of(
          "timestampformat",
          "timestampntzformat",
          "dateformat",
          "timezone",
          "mode",
          "ignorenullfields",
          "multiline");

  private final Map<String, String> given = new HashMap<>();
  private final ZoneId zone;

  public JsonOptions(Map<String, String> options, ZoneId session) {
    options.forEach(
        (key, value) -> {
          if (!KNOWN.contains(key.toLowerCase(Locale.ROOT))) {
            throw QueryException.notEmbedded("the JSON option " + key);
          }
          given.put(key.toLowerCase(Locale.ROOT), value);
        });
    zone = DateTimeText.zone(given.getOrDefault("timezone", session.getId()));
  }

  ZoneId zone() {
    return zone;
  }

  boolean failsFast() {
    return "failfast".equalsIgnoreCase(given.get("mode"));
  }

  boolean writesNullFields() {
    return "false".equalsIgnoreCase(given.get("ignorenullfields"));
  }

  /** The pattern that was given for a date or timestamp type. */
  @Nullable String pattern(SqlType type) {
    return given.get(type.simpleName().replace("_", "") + "format");
  }
}
