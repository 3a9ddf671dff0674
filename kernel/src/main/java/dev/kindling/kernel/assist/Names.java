package dev.kindling.kernel.assist;

import java.util.Locale;
import java.util.Set;

/**
 * The variables, methods, types and views that join a cell to others.
 *
 * @param used what it took from other cells, also through their methods and classes
 * @param defined what it declared or assigned
 */
public record Names(Set<String> used, Set<String> defined) {
  public static final Names NONE = new Names(Set.of(), Set.of());

  /** The name of a table or view, which no Java name equals. SQL ignores case. */
  public static String ofView(String name) {
    return "view " + name.toLowerCase(Locale.ROOT);
  }
}
