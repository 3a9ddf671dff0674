package dev.kindling.engine.sql.analysis;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.error.Suggestions;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Identifiers;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The names that an expression can use. The first layer that knows one decides.
 *
 * @param input what a star stands for
 * @param insideAggregates the layers for an aggregate's arguments, if they are others
 * @param forgiving whether a layer in which a name is ambiguous, or lacks a field, is passed over
 */
record Scope(
    Columns input, List<Layer> layers, @Nullable List<Layer> insideAggregates, boolean forgiving) {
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
    return new Scope(input, List.of(input), null, false);
  }

  Scope then(Layer last) {
    return new Scope(input, Trees.concat(layers, List.of(last)), insideAggregates, forgiving);
  }

  Scope behind(Layer first) {
    return new Scope(input, Trees.concat(List.of(first), layers), insideAggregates, forgiving);
  }

  Scope forAggregateArguments() {
    return insideAggregates == null ? this : new Scope(input, insideAggregates, null, forgiving);
  }

  Optional<Expr> find(List<String> name) {
    QueryException firstFault = null;
    for (Layer layer : layers) {
      try {
        Optional<Expr> found = layer.find(name);
        if (found.isPresent()) {
          return found;
        }
      } catch (QueryException e) {
        if (!forgiving) {
          throw e;
        }
        firstFault = requireNonNullElse(firstFault, e);
      }
    }
    if (firstFault != null) {
      throw firstFault;
    }
    return Optional.empty();
  }

  Optional<Attribute> find(Term.OfDataset column) {
    return layers.stream().flatMap(layer -> layer.find(column).stream()).findFirst();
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
}
