package dev.kindling.engine.sql.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Rewrites of immutable trees keep the very same objects where nothing changes. */
public final class Trees {
  private Trees() {}

  /** Tells a rewrite that changed nothing, without comparing whole trees. */
  @SuppressWarnings("ReferenceEquality")
  public static boolean same(Object before, Object after) {
    return before == after;
  }

  /** The very same list, if no element changes. */
  public static <T> List<T> mapped(List<T> nodes, UnaryOperator<T> change) {
    List<T> changed = null;
    for (int i = 0; i < nodes.size(); i++) {
      T next = change.apply(nodes.get(i));
      if (!same(next, nodes.get(i))) {
        changed = changed == null ? new ArrayList<>(nodes) : changed;
        changed.set(i, next);
      }
    }
    return changed == null ? nodes : changed;
  }

  public static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }
}
