package dev.kindling.spark.embedded.sql;

import dev.kindling.engine.sql.syntax.Term;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads the names that programs give for columns: {@code a}, {@code t.a.b}, {@code `a.b`}, {@code
 * t.*}.
 */
public final class ColumnNames {
  private static final Pattern PART =
      Pattern.compile("\\G(?:`((?:[^`]|``)*+)`|([^`.]++))(?:\\.(?!$)|$)");

  private ColumnNames() {}

  public static Term term(String name) {
    if (name.equals("*")) {
      return Term.Star.ALL;
    }
    return name.endsWith(".*")
        ? new Term.Star(parts(name.substring(0, name.length() - 2)), List.of(), null)
        : new Term.Name(parts(name), null);
  }

  public static List<String> parts(String name) {
    if (name.indexOf('.') < 0 && name.indexOf('`') < 0) {
      return List.of(name);
    }
    List<MatchResult> parts = PART.matcher(name).results().toList();
    if (parts.isEmpty() || parts.getLast().end() < name.length()) {
      throw Errors.analysis(
          "INVALID_ATTRIBUTE_NAME_SYNTAX",
          name
              + " is no name of a column. Put one that has dots in back quotes, and double any back"
              + " quote in it.");
    }
    return parts.stream()
        .map(part -> part.group(1) != null ? part.group(1).replace("``", "`") : part.group(2))
        .toList();
  }
}
