package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.settings.SqlSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Whether letter case tells two names apart. */
public enum Spelling {
  EXACT,
  CASELESS;

  public static Spelling under(SqlSettings settings) {
    return settings.get(SqlSettings.CASE_SENSITIVE) ? EXACT : CASELESS;
  }

  public boolean same(String one, String other) {
    return this == EXACT ? one.equals(other) : one.equalsIgnoreCase(other);
  }

  /** Equal for names that are the same. */
  public String key(String name) {
    return this == EXACT ? name : name.toLowerCase(Locale.ROOT);
  }

  boolean endsWith(List<String> whole, List<String> end) {
    int start = whole.size() - end.size();
    return start >= 0
        && IntStream.range(0, end.size()).allMatch(i -> same(whole.get(start + i), end.get(i)));
  }

  /** The columns of this name. */
  public List<Attribute> among(List<Attribute> columns, String name) {
    List<Attribute> found = new ArrayList<>(1);
    for (Attribute column : columns) {
      if (same(column.name(), name) && !found.contains(column)) {
        found.add(column);
      }
    }
    return found;
  }
}
