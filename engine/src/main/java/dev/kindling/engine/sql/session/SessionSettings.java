package dev.kindling.engine.sql.session;

import dev.kindling.engine.data.LiveSettings;
import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.settings.Setting;
import dev.kindling.engine.sql.settings.SqlSettings;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A session's settings. It refuses those whose meaning the engine would not honour. */
public final class SessionSettings {
  /** Settings that change answers, with the one value that the engine has. */
  private static final Map<String, String> FIXED =
      Map.of(
          "spark.sql.ansi.enabled", "true",
          "spark.sql.ansi.doubleQuotedIdentifiers", "false",
          "spark.sql.storeAssignmentPolicy", "ANSI",
          "spark.sql.timestampType", "TIMESTAMP_LTZ",
          "spark.sql.decimalOperations.allowPrecisionLoss", "true",
          "spark.sql.groupByOrdinal", "true",
          "spark.sql.orderByOrdinal", "true",
          "spark.sql.parser.escapedStringLiterals", "false",
          "spark.sql.parser.quotedRegexColumnNames", "false",
          "spark.sql.retainGroupColumns", "true");

  private static final String LEGACY = "spark.sql.legacy.";
  private static final Set<String> LEGACY_OFF = Set.of("false", "corrected", "exception");

  private final LiveSettings live;

  public SessionSettings(Map<String, String> initial) {
    live = new LiveSettings(initial);
  }

  public void set(String key, String value) {
    requireHonoured(key, value);
    SqlSettings.find(key).ifPresent(setting -> setting.read(value));
    live.set(key, value);
  }

  public void unset(String key) {
    live.unset(key);
  }

  /** Those that were set. */
  public Map<String, String> all() {
    return live.all();
  }

  /** Its value, or else its default. */
  public Optional<String> get(String key) {
    return Optional.ofNullable(all().getOrDefault(key, FIXED.get(key)))
        .or(() -> SqlSettings.find(key).map(Setting::defaultText));
  }

  SqlSettings now() {
    Map<String, String> given = all();
    // Some came with the context, and were not checked then.
    given.forEach(SessionSettings::requireHonoured);
    return new SqlSettings(given);
  }

  private static void requireHonoured(String key, String value) {
    boolean legacy =
        key.startsWith(LEGACY)
            && SqlSettings.find(key).isEmpty()
            && !LEGACY_OFF.contains(value.toLowerCase(Locale.ROOT));
    if (legacy || !FIXED.getOrDefault(key, value).strip().equalsIgnoreCase(value.strip())) {
      throw QueryException.notEmbedded(key + "=" + value);
    }
  }
}
