package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.GeneratorCall;
import dev.kindling.engine.sql.syntax.Grouping;
import dev.kindling.engine.sql.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Resolves GROUP BY, which may name the select list's items by their places or their aliases. */
record GroupBy(Binder binder, List<Term> writtenItems, SelectList list) {
  GroupKeys resolve(@Nullable Grouping grouping) {
    return switch (grouping) {
      case null -> GroupKeys.plain(List.of(), list.input());
      case Grouping.Keys(List<Term> written) -> {
        boolean all = written.size() == 1 && Clauses.isAll(written.getFirst(), binder.scope());
        yield GroupKeys.plain(all ? allKeys() : keys(written), list.input());
      }
      case Grouping.Sets sets -> {
        List<List<Expr>> bound = sets.sets().stream().map(this::keys).toList();
        List<Expr> keys = keys(sets.keys());
        bound.forEach(keys::addAll);
        yield GroupKeys.inSets(keys, bound, list.input());
      }
    };
  }

  private List<Expr> allKeys() {
    List<Expr> keys = new ArrayList<>();
    for (Expr value : list.values()) {
      keys.addAll(
          value instanceof GeneratorCall generator ? generator.arguments() : List.of(value));
    }
    keys.removeIf(Groups::areNeededBy);
    return keys;
  }

  private List<Expr> keys(List<Term> terms) {
    List<Expr> keys = new ArrayList<>();
    for (Term term : binder.expand(terms)) {
      OptionalLong place = Clauses.ordinal(term);
      keys.add(place.isPresent() ? list.at(place.getAsLong(), "GROUP BY") : bind(term));
    }
    return keys;
  }

  /** A Dataset's key is also its item, and a random one must not be drawn twice. */
  private Expr bind(Term key) {
    int item = writtenItems.size() == list.items().size() ? writtenItems.indexOf(key) : -1;
    return item >= 0 ? list.items().get(item).value() : binder.bind(key);
  }
}
