package dev.kindling.kernel.shell;

import dev.kindling.api.cell.VariableScope;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The imports in force. Given an import of its own, JShell compiles earlier declarations again, and
 * withdraws those that have become ambiguous. So all imports go to it as one snippet, which it
 * files under the first: a name that no cell uses. An import then affects only the code after it.
 */
public final class Imports {
  private static final String FIRST = "import " + VariableScope.class.getName() + ";";
  private static final Pattern IMPORT =
      Pattern.compile("import\\s+(?<static>static\\s+)?(?:[^;]*\\.\\s*)?(?<name>[^\\s.;]+)\\s*;");

  /** A type's import replaces an earlier one of the same simple name. All others add up. */
  private final Map<String, String> byKey;

  private Imports(Map<String, String> byKey) {
    this.byKey = byKey;
  }

  static Imports none() {
    return new Imports(Map.of());
  }

  /** Whether a snippet is an import. */
  public static boolean isImport(String source) {
    return IMPORT.matcher(source).matches();
  }

  /** These imports and then one more. */
  Imports plus(String source) {
    String key = typeNamedBy(source).orElse(source);
    Imports more = without(key);
    more.byKey.put(key, source);
    return more;
  }

  boolean hasType(String simpleName) {
    return byKey.containsKey(simpleName);
  }

  Imports without(String simpleName) {
    Map<String, String> fewer = new LinkedHashMap<>(byKey);
    fewer.remove(simpleName);
    return new Imports(fewer);
  }

  /** The simple name of the one type that an import brings in, if it is that kind of import. */
  public static Optional<String> typeNamedBy(String source) {
    Matcher parts = IMPORT.matcher(source);
    boolean namesType =
        parts.matches() && parts.group("static") == null && !parts.group("name").equals("*");
    return namesType ? Optional.of(parts.group("name")) : Optional.empty();
  }

  List<String> sources() {
    return List.copyOf(byKey.values());
  }

  /** The snippet, which ends with the latest import. */
  String snippet() {
    return FIRST + String.join("", byKey.values());
  }
}
