package dev.kindling.kernel.source;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.bytecode.Names;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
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

  /** Whether the engine has names of its own, as Spark itself has not. */
  public boolean hasRenames() {
    return !renames.isEmpty();
  }

  /** A renamer that leaves this package, and those below it, as they are. */
  public Renamer keeping(String packageName) {
    Map<String, String> others = new HashMap<>(renames);
    others.put(packageName, packageName);
    return new Renamer(others);
  }

  /** The engine's name for the full name of a class or package. */
  public String rename(String name) {
    Matcher prefix = sparkName.matcher(name);
    return prefix.lookingAt() ? renames.get(prefix.group()) + name.substring(prefix.end()) : name;
  }

  /** A whole source file in the engine's names. */
  public EditedText applyTo(String source) {
    return EditedText.of(source, edits(JavaText.codeOnly(source)));
  }

  /** The edits for code in which comments and literals are blank. */
  Stream<Edit> edits(String code) {
    return sparkName
        .matcher(code)
        .results()
        .map(name -> new Edit(name.start(), name.end(), requireNonNull(renames.get(name.group()))));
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
