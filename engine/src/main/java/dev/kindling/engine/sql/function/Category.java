package dev.kindling.engine.sql.function;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The families of functions. Each is set up when a search first reaches it, so the most used come
 * first.
 */
enum Category {
  PREDICATES("Comparisons and logic"),
  ARITHMETIC("Arithmetic"),
  CONDITIONALS("Conditionals"),
  AGGREGATES("Aggregates"),
  HASHES("Hashes"),
  PATTERNS("Patterns and regular expressions");

  private final String title;

  Category(String title) {
    this.title = title;
  }

  static @Nullable Definition find(String name) {
    for (Category category : values()) {
      Definition found = category.definitions().get(name);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  String title() {
    return title;
  }

  /** By each of their names. */
  Map<String, Definition> definitions() {
    return Loaded.FAMILIES.computeIfAbsent(this, Category::load);
  }

  @SuppressWarnings("checkstyle:CyclomaticComplexity")
  private Map<String, Definition> load() {
    Family family =
        switch (this) {
          case PREDICATES -> new PredicateFunctions();
          case ARITHMETIC -> new ArithmeticFunctions();
          case CONDITIONALS -> new ConditionalFunctions();
          case AGGREGATES -> new AggregateFunctions();
          case HASHES -> new HashFunctions();
          case PATTERNS -> new PatternFunctions();
        };
    return family.byName();
  }

  /** The families that have been set up. */
  private static final class Loaded {
    static final Map<Category, Map<String, Definition>> FAMILIES = new ConcurrentHashMap<>();
  }
}
