package dev.kindling.engine.sql.syntax;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Trees;
import java.util.ArrayList;
import java.util.List;

/** What a query groups by. */
public sealed interface Grouping {
  /** Beyond this many sets, a cube or a product of sets is surely a mistake. */
  int MAX_SETS = 4096;

  List<Term> keys();

  /** Plain keys. With none, all rows are one group. */
  record Keys(List<Term> keys) implements Grouping {}

  /** Several groupings at once. The keys are all that they mention, in the order of the query. */
  record Sets(List<Term> keys, List<List<Term>> sets) implements Grouping {
    public Sets {
      requireFew(sets.size());
    }

    public static Sets of(List<List<Term>> sets) {
      return new Sets(flat(sets), sets);
    }

    /** Each prefix of the parts, longest first. */
    public static Sets rollup(List<List<Term>> parts) {
      List<List<Term>> sets = new ArrayList<>();
      for (int length = parts.size(); length >= 0; length--) {
        sets.add(flat(parts.subList(0, length)));
      }
      return new Sets(flat(parts), sets);
    }

    /** Each subset of the parts. */
    public static Sets cube(List<List<Term>> parts) {
      Sets cube = of(List.of(List.of()));
      for (List<Term> part : parts) {
        cube = cube.times(of(List.of(part, List.of())));
      }
      return cube;
    }

    /** Each of its sets together with each of the other's. */
    public Sets times(Sets other) {
      requireFew(sets.size() * other.sets.size());
      List<List<Term>> product = new ArrayList<>();
      for (List<Term> set : sets) {
        other.sets.forEach(more -> product.add(Trees.concat(set, more)));
      }
      return new Sets(Trees.concat(keys, other.keys), product);
    }

    private static List<Term> flat(List<List<Term>> parts) {
      return parts.stream().flatMap(List::stream).toList();
    }

    private static void requireFew(int sets) {
      if (sets > MAX_SETS) {
        throw QueryException.analysis(
            "GROUPING_SIZE_LIMIT_EXCEEDED",
            "A query may have at most "
                + MAX_SETS
                + " grouping sets, and this one has "
                + sets
                + " or more.");
      }
    }
  }
}
