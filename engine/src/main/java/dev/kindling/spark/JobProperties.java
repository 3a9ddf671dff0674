package dev.kindling.spark;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What each thread has said about the jobs that it starts. A new thread begins with its maker's.
 */
final class JobProperties {
  static final String DESCRIPTION = "spark.job.description";
  static final String GROUP = "spark.jobGroup.id";
  static final String INTERRUPT = "spark.job.interruptOnCancel";

  private static final String TAGS = "spark.job.tags";

  /** The maps never change, so a child shares none of its maker's later changes. */
  @SuppressWarnings("ThreadLocalUsage") // Each context has its own.
  private final InheritableThreadLocal<Map<String, String>> local = new InheritableThreadLocal<>();

  Map<String, String> all() {
    return requireNonNullElse(local.get(), Map.of());
  }

  /** Null removes it. */
  void set(String key, @Nullable String value) {
    Map<String, String> changed = new HashMap<>(all());
    changed.compute(key, (_, _) -> value);
    local.set(Map.copyOf(changed));
  }

  void setTag(String tag, boolean present) {
    requireTag(tag);
    Set<String> tags = new TreeSet<>(tagsIn(all()));
    if (present) {
      tags.add(tag);
    } else {
      tags.remove(tag);
    }
    set(TAGS, tags.isEmpty() ? null : String.join(",", tags));
  }

  void clearTags() {
    set(TAGS, null);
  }

  static Set<String> tagsIn(Map<String, String> properties) {
    String tags = properties.get(TAGS);
    return tags == null
        ? Set.of()
        : Collections.unmodifiableSet(new TreeSet<>(List.of(tags.split(","))));
  }

  static void requireTag(@Nullable String tag) {
    if (tag == null || tag.isEmpty() || tag.contains(",")) {
      throw new IllegalArgumentException(
          "A job's tag cannot be null or empty, or have a comma: " + tag);
    }
  }
}
