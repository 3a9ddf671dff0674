package dev.kindling.workbench.model;

import dev.kindling.kernel.assist.Completions;
import dev.kindling.kernel.assist.Documentation;
import dev.kindling.kernel.assist.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Asks the kernel about a cell's text, as if the cells above it had run. Answers on the UI thread.
 */
public record CellAssistant(CellModel cell, CellList cells, KernelModel kernel) {
  /** Completion cannot wait for thousands of cells, and sees this many at each end of them. */
  private static final int SEEN_AT_EACH_END = 50;

  /** What could stand at the cursor. */
  public CompletableFuture<Completions> complete(String code, int cursor) {
    return kernel.ask(session -> session.complete(code, cursor, endsOf(unrunAbove())));
  }

  /** What the name at the cursor is, or the call that the cursor is in. */
  public CompletableFuture<List<Documentation>> document(String code, int cursor) {
    return kernel.ask(session -> session.document(code, cursor, endsOf(unrunAbove())));
  }

  /** What is wrong with the text as it now is. */
  CompletableFuture<List<Problem>> check() {
    return holdsSnippets(cell)
        ? kernel.ask(session -> session.check(cell.cell().source(), unrunAbove()))
        : CompletableFuture.completedFuture(List.of());
  }

  private List<String> unrunAbove() {
    return cells.all().stream()
        .takeWhile(other -> !other.equals(cell))
        .filter(CellAssistant::holdsSnippets)
        .filter(other -> other.standing().getValue().took() == null || other.isEditedSinceRun())
        .map(other -> other.cell().source())
        .toList();
  }

  private static List<String> endsOf(List<String> all) {
    List<String> ends = new ArrayList<>(all);
    if (all.size() > 2 * SEEN_AT_EACH_END) {
      ends.subList(SEEN_AT_EACH_END, all.size() - SEEN_AT_EACH_END).clear();
    }
    return ends;
  }

  private static boolean holdsSnippets(CellModel cell) {
    return cell.isCode() && cell.cell().programFile().isEmpty();
  }
}
