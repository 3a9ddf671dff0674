package dev.kindling.kernel.source;

import dev.kindling.kernel.bytecode.Names;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns Spark's package and class names into an engine's, in code but never in strings. */
public final class Renamer {
  private static final String NOT_IN_NAME = "(?<![\\p{javaJavaIdentifierPart}.])";
  private static final String END_OF_NAME = "(?!\\p{javaJavaIdentifierPart})";

  private final Map<String, String> renames;
  private final Map<String, String> sparkNames = new HashMap<>();
  private final Pattern sparkName;

  /** A renamer with an engine's names, by Spark's. */
  public Renamer(Map<String, String> renames) {
    this.renames = renames;
    renames.forEach((spark, own) -> sparkNames.put(own, spark));
    String anyName =
        longestFirst(renames.keySet().stream())
            .map(Pattern::quote)
            .collect(Collectors.joining("|"));
    sparkName =
        Pattern.compile(
            renames.isEmpty() ? "(?!)" : NOT_IN_NAME + "(?:" + anyName + ")" + END_OF_NAME);
  }

  /**
   * Renamed code. Its lines are those of the original.
   *
   * @param growth by the end of each new name in the text, how much longer the text is up to there
   */
  public record Renamed(String text, NavigableMap<Integer, Integer> growth) {
    /** Where a position in the renamed text was in the original. */
    public int originalPosition(int position) {
      Map.Entry<Integer, Integer> before = growth.floorEntry(position);
      return before == null ? position : position - before.getValue();
    }
  }

  /** Renames code for the compiler. */
  public Renamed rename(String code) {
    var text = new StringBuilder();
    NavigableMap<Integer, Integer> growth = new TreeMap<>();
    int copied = 0;
    Matcher name = sparkName.matcher(JavaText.codeOnly(code));
    while (name.find()) {
      text.append(code, copied, name.start()).append(renames.get(name.group()));
      copied = name.end();
      growth.put(text.length(), text.length() - copied);
    }
    return new Renamed(text.append(code, copied, code.length()).toString(), growth);
  }

  /** A message in the names that the user wrote. */
  public String restore(String message) {
    String restored = Names.withoutSnippetClasses(message);
    for (String own : longestFirst(sparkNames.keySet().stream()).toList()) {
      restored = restored.replace(own, sparkNames.get(own));
    }
    return restored;
  }

  private static Stream<String> longestFirst(Stream<String> names) {
    return names.sorted(Comparator.comparingInt(String::length).reversed());
  }
}
