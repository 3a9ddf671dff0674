package dev.kindling.engine.sql.function;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What a reader wants to know of a built-in function.
 *
 * @param names its own, and then its other spellings
 * @param description one sentence, in Markdown
 */
public record FunctionInfo(
    String category, List<String> names, String signature, String description) {
  /** By category, and then by name. */
  public static List<FunctionInfo> all() {
    List<FunctionInfo> all = new ArrayList<>();
    for (Category category : Category.values()) {
      category.definitions().values().stream()
          .distinct()
          .sorted(Comparator.comparing(Definition::signature))
          .forEach(
              definition ->
                  all.add(
                      new FunctionInfo(
                          category.title(),
                          List.copyOf(definition.names()),
                          definition.signature(),
                          definition.description())));
    }
    return all;
  }
}
