package dev.kindling.kernel.server;

import dev.kindling.profile.spark.Secrets;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The properties that the user has set. Both engines read them as system properties. */
final class SparkProperties {
  private final Map<String, @Nullable String> replaced = new HashMap<>();
  private final Outbox outbox;

  /** The outbox is told of the secrets among them, now and whenever they change. */
  SparkProperties(Outbox outbox) {
    this.outbox = outbox;
    hideSecrets();
  }

  /** Sets them, and gives the names of those that had another value. */
  Set<String> set(Map<String, String> properties) {
    replaced.clear();
    properties.forEach(
        (name, value) -> {
          String before = System.setProperty(name, value);
          if (!value.equals(before)) {
            replaced.put(name, before);
          }
        });
    hideSecrets();
    return new TreeSet<>(replaced.keySet());
  }

  /** Takes back the last {@link #set}. */
  void undo() {
    replaced.forEach(
        (name, before) -> {
          if (before == null) {
            System.clearProperty(name);
          } else {
            System.setProperty(name, before);
          }
        });
  }

  private void hideSecrets() {
    Map<String, String> all = new HashMap<>();
    for (String name : System.getProperties().stringPropertyNames()) {
      if (name.startsWith("spark.")) {
        all.put(name, System.getProperty(name));
      }
    }
    if (!all.isEmpty()) {
      outbox.maskErrorsWith(Secrets.maskerOfValuesIn(all));
    }
  }
}
