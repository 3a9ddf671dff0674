package dev.kindling.engine.sql.error;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the names that a mistyped one may have meant. */
public final class Suggestions {
  private static final int MOST = 5;

  private Suggestions() {}

  /** A sentence to append, with the nearest names first. It is empty if there are none. */
  public static String didYouMean(String typed, Collection<String> known) {
    List<String> nearest =
        known.stream()
            .distinct()
            .sorted(Comparator.comparingInt(name -> distance(lastPart(typed), lastPart(name))))
            .limit(MOST)
            .map(name -> "`" + name + "`")
            .toList();
    return nearest.isEmpty()
        ? ""
        : " Did you mean one of these? [" + String.join(", ", nearest) + "].";
  }

  private static String lastPart(String name) {
    return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }

  private static int distance(String typed, String name) {
    return LevenshteinDistance.getDefaultInstance().apply(typed, name);
  }
}
