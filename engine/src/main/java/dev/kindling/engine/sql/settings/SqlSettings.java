package dev.kindling.engine.sql.settings;

import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A session's settings at one moment. */
public record SqlSettings(Map<String, String> given) {
  private static final Map<String, Setting<?>> KNOWN = new TreeMap<>();

  public static final Setting<Integer> SHUFFLE_PARTITIONS =
      known(Setting.count("spark.sql.shuffle.partitions", 200, 1));
  public static final Setting<Long> BROADCAST_THRESHOLD =
      known(Setting.bytes("spark.sql.autoBroadcastJoinThreshold", "10485760b"));
  public static final Setting<Boolean> PREFER_SORT_MERGE =
      known(Setting.flag("spark.sql.join.preferSortMergeJoin", true));
  public static final Setting<Boolean> ADAPTIVE =
      known(Setting.flag("spark.sql.adaptive.enabled", true));
  public static final Setting<Integer> RECURSION_LEVELS =
      known(Setting.count("spark.sql.cteRecursionLevelLimit", 100, -1));

  public static final Setting<Boolean> CASE_SENSITIVE =
      known(Setting.flag("spark.sql.caseSensitive", false));
  public static final Setting<Boolean> JAVA8_TIME =
      known(Setting.flag("spark.sql.datetime.java8API.enabled", false));
  public static final Setting<String> EXCLUDED_RULES =
      known(Setting.text("spark.sql.optimizer.excludedRules", ""));
  public static final Setting<Integer> PIVOT_MAX_VALUES =
      known(Setting.count("spark.sql.pivotMaxValues", 10_000, 0));
  public static final Setting<ZoneId> TIME_ZONE =
      known(
          new Setting<>(
              "spark.sql.session.timeZone",
              ZoneId.systemDefault().getId(),
              id -> ZoneId.of(id, ZoneId.SHORT_IDS)));

  public static final SqlSettings DEFAULTS = new SqlSettings(Map.of());

  /** The setting with this key, if the engine follows it. */
  public static Optional<Setting<?>> find(String key) {
    return Optional.ofNullable(KNOWN.get(key));
  }

  public <T> T get(Setting<T> setting) {
    return setting.read(given.getOrDefault(setting.key(), setting.defaultText()));
  }

  public boolean isSet(Setting<?> setting) {
    return given.containsKey(setting.key());
  }

  public ZoneId zone() {
    return get(TIME_ZONE);
  }

  private static <T> Setting<T> known(Setting<T> setting) {
    KNOWN.put(setting.key(), setting);
    return setting;
  }
}
