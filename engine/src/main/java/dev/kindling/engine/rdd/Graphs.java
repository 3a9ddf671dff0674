package dev.kindling.engine.rdd;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Walks lineages with a stack of its own, so that no depth overflows the thread's. */
public final class Graphs {
  private Graphs() {}

  private record Visit<N>(N node, Iterator<? extends N> parentsLeft) {}

  /** The root and all that it leads to, each once, parents before children. */
  public static <N> List<N> parentsFirst(N root, Function<N, List<? extends N>> parents) {
    List<N> order = new ArrayList<>();
    Set<N> seen = new HashSet<>();
    Deque<Visit<N>> path = new ArrayDeque<>();
    seen.add(root);
    path.push(new Visit<>(root, parents.apply(root).iterator()));
    while (!path.isEmpty()) {
      Iterator<? extends N> parentsLeft = path.element().parentsLeft();
      if (parentsLeft.hasNext()) {
        N parent = parentsLeft.next();
        if (seen.add(parent)) {
          path.push(new Visit<>(parent, parents.apply(parent).iterator()));
        }
      } else {
        order.add(path.pop().node());
      }
    }
    return order;
  }
}
