package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.error.Suggestions;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Identifiers;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The names that an expression can use. The first layer that knows one decides.
 *
 * @param input what a star stands for
 * @param insideAggregates the layers for an aggregate's arguments, if they are others
 */
record Scope(Columns input, List<Layer> layers, @Nullable List<Layer> insideAggregates) {
  /** One source of names. */
  interface Layer {
    Optional<Expr> find(List<String> name);

    default Optional<Attribute> find(Term.OfDataset column) {
      return Optional.empty();
    }

    /** What to suggest in place of an unknown name. */
    List<String> names();
  }

  static Scope of(Columns input) {
    return new Scope(input, List.of(input), null);
  }

  Scope then(Layer last) {
    return new Scope(input, Trees.concat(layers, List.of(last)), insideAggregates);
  }

  Scope behind(Layer first) {
    return new Scope(input, Trees.concat(List.of(first), layers), insideAggregates);
  }

  Scope forAggregateArguments() {
    return insideAggregates == null ? this : new Scope(input, insideAggregates, null);
  }

  Optional<Expr> find(List<String> name) {
    return first(layer -> layer.find(name));
  }

  Optional<Attribute> find(Term.OfDataset column) {
    return first(layer -> layer.find(column));
  }

  QueryException unresolved(List<String> name) {
    List<String> known = layers.stream().flatMap(layer -> layer.names().stream()).toList();
    return QueryException.analysis(
        known.isEmpty()
            ? "UNRESOLVED_COLUMN.WITHOUT_SUGGESTION"
            : "UNRESOLVED_COLUMN.WITH_SUGGESTION",
        "There is no column "
            + Identifiers.quote(name)
            + "."
            + Suggestions.didYouMean(name.getLast(), known));
  }

  private <T> Optional<T> first(Function<Layer, Optional<T>> lookup) {
    for (Layer layer : layers) {
      Optional<T> found = lookup.apply(layer);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }
}
