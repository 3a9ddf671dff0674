package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.syntax.Grouping;
import dev.kindling.engine.sql.syntax.Term;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** After {@code GROUP BY window(…)}, a query calls that key {@code window}. */
record TimeWindowKey(Binder binder, @Nullable Grouping grouping) implements Scope.Layer {
  static final String NAME = "window";

  @Override
  public Optional<Expr> find(List<String> name) {
    if (grouping == null || !name.getFirst().toLowerCase(Locale.ROOT).endsWith(NAME)) {
      return Optional.empty();
    }
    return grouping.keys().stream()
        .filter(
            key ->
                key instanceof Term.Call call && call.function().equalsIgnoreCase(name.getFirst()))
        .findFirst()
        .map(key -> binder.analyzer().fieldOf(binder.bind(key), name.subList(1, name.size())));
  }

  @Override
  public List<String> names() {
    return List.of();
  }
}
