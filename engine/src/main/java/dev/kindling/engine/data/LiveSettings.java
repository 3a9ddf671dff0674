package dev.kindling.engine.data;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Settings that follow the system properties named {@code spark.*}. That is how a kernel configures
 * a context that it has already made. Whichever of the two was set last holds.
 */
public final class LiveSettings {
  private final Map<String, String> settings;
  private Map<String, String> seenProperties = systemProperties();

  public LiveSettings(Map<String, String> initial) {
    settings = new HashMap<>(initial);
  }

  /** The system properties that Spark reads its settings from. */
  public static Map<String, String> systemProperties() {
    Map<String, String> found = new HashMap<>();
    System.getProperties()
        .forEach(
            (name, value) -> {
              if (name instanceof String key
                  && key.startsWith("spark.")
                  && value instanceof String text) {
                found.put(key, text);
              }
            });
    return found;
  }

  /** A copy of the settings as they are now. */
  public synchronized Map<String, String> all() {
    catchUp();
    return Map.copyOf(settings);
  }

  public synchronized void set(String key, String value) {
    catchUp();
    settings.put(requireNonNull(key, "null key"), requireNonNull(value, "null value for " + key));
  }

  public synchronized void unset(String key) {
    catchUp();
    settings.remove(key);
  }

  private void catchUp() {
    Map<String, String> properties = systemProperties();
    settings.entrySet().removeAll(seenPropertiesNotIn(properties));
    properties.forEach(
        (key, value) -> {
          if (!value.equals(seenProperties.get(key))) {
            settings.put(key, value);
          }
        });
    seenProperties = properties;
  }

  private Set<Map.Entry<String, String>> seenPropertiesNotIn(Map<String, String> properties) {
    return seenProperties.entrySet().stream()
        .filter(seen -> !properties.containsKey(seen.getKey()))
        .collect(Collectors.toSet());
  }
}
