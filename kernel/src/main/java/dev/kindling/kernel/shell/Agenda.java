package dev.kindling.kernel.shell;

import dev.kindling.kernel.source.CellText;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The pieces of a cell that have yet to be evaluated. They go in order, but for the types that end
 * a cell, which may use one another as in a source file. JShell waits for a type further down only
 * if its lack causes no other error, so one that it rejects is tried again after the rest.
 */
final class Agenda {
  /** A piece that compiled, and what came of it. */
  record Done(Piece piece, Snippets.Evaluation evaluation) {}

  private final CellText cell;
  private final Declarations declarations;
  private final Deque<Piece> waiting;

  Agenda(CellText cell, List<Piece> pieces, Declarations declarations) {
    this.cell = cell;
    this.declarations = declarations;
    waiting = new ArrayDeque<>(pieces);
  }

  boolean isEmpty() {
    return waiting.isEmpty();
  }

  /** Evaluates one more piece, or fails if none that may come next compiles. */
  Done evaluateNext() throws CellFailure {
    Map<Piece, CellFailure> rejected = new TreeMap<>(Comparator.comparingInt(Piece::start));
    while (rejected.size() < waiting.size()) {
      Piece piece = waiting.remove();
      try {
        return new Done(piece, declarations.evaluate(cell, piece));
      } catch (CellFailure failure) {
        waiting.add(piece);
        if (!waiting.stream().allMatch(each -> each.declaredType().isPresent())) {
          throw failure;
        }
        rejected.put(piece, failure);
      }
    }
    throw rootCauseOf(rejected);
  }

  /** A type that uses a rejected one may have no mistake of its own. */
  private static CellFailure rootCauseOf(Map<Piece, CellFailure> rejected) {
    return rejected.entrySet().stream()
        .filter(entry -> rejected.keySet().stream().noneMatch(entry.getKey()::usesTypeOf))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(rejected.values().iterator().next());
  }
}
