package dev.kindling.workbench.model;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.notebook.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/**
 * Makes changes to a list of cells so that they can be undone. Undoing never takes away a cell that
 * has been typed in since.
 */
final class CellHistory {
  private static final int MAX_CHANGES = 500;

  private sealed interface Change {}

  /** Cells changed in their places. */
  private record Rewrite(Map<CellModel, Cell> before, Map<CellModel, Cell> after)
      implements Change {}

  /**
   * Some cells gave way to others.
   *
   * @param added each with the text that it had then
   */
  private record Swap(int index, List<CellModel> removed, Map<CellModel, String> added)
      implements Change {}

  private final ObservableList<CellModel> cells;
  private final ObservableList<Change> done = FXCollections.observableArrayList();
  private final ObservableList<Change> undone = FXCollections.observableArrayList();

  CellHistory(ObservableList<CellModel> cells) {
    this.cells = cells;
  }

  ObservableValue<Boolean> canUndo() {
    return Bindings.isNotEmpty(done);
  }

  ObservableValue<Boolean> canRedo() {
    return Bindings.isNotEmpty(undone);
  }

  /** Puts cells in the place of those from one index up to another. */
  void replace(int from, int to, List<CellModel> others) {
    record(swap(List.copyOf(cells.subList(from, to)), from, others));
  }

  /** Changes cells' text, kind or outputs. */
  void rewrite(List<CellModel> some, Consumer<CellModel> change) {
    rewritten(some, change).ifPresent(this::record);
  }

  private void record(Change change) {
    done.add(change);
    done.remove(0, Math.max(0, done.size() - MAX_CHANGES));
    undone.clear();
  }

  void forget() {
    done.clear();
    undone.clear();
  }

  /** Takes the last change back, and tells at which index. */
  OptionalInt undo() {
    return reverse(done, undone);
  }

  OptionalInt redo() {
    return reverse(undone, done);
  }

  private OptionalInt reverse(List<Change> from, List<Change> to) {
    while (!from.isEmpty()) {
      Optional<Change> reverse =
          switch (from.removeLast()) {
            case Swap swap -> reverse(swap);
            case Rewrite rewrite -> reverse(rewrite);
          };
      if (reverse.isPresent()) {
        to.add(reverse.get());
        return OptionalInt.of(indexOf(reverse.get()));
      }
    }
    return OptionalInt.empty();
  }

  private Optional<Change> reverse(Swap swap) {
    Set<CellModel> returning = new HashSet<>(swap.removed());
    List<CellModel> leaving =
        cells.stream()
            .filter(
                cell ->
                    returning.contains(cell) || cell.cell().source().equals(swap.added().get(cell)))
            .toList();
    boolean changes = !returning.isEmpty() || !leaving.isEmpty();
    return changes && cells.size() - leaving.size() + returning.size() > 0
        ? Optional.of(swap(leaving, swap.index(), swap.removed()))
        : Optional.empty();
  }

  private Optional<Change> reverse(Rewrite rewrite) {
    List<CellModel> untouched =
        cells.stream()
            .filter(
                cell ->
                    rewrite.after().get(cell) instanceof Cell then
                        && then.source().equals(cell.cell().source()))
            .toList();
    return rewritten(untouched, cell -> cell.restore(requireNonNull(rewrite.before().get(cell))));
  }

  private int indexOf(Change change) {
    return switch (change) {
      case Swap swap -> swap.index();
      case Rewrite rewrite ->
          (int) cells.stream().takeWhile(cell -> !rewrite.after().containsKey(cell)).count();
    };
  }

  private static Optional<Change> rewritten(List<CellModel> some, Consumer<CellModel> change) {
    var rewrite = new Rewrite(new HashMap<>(), new HashMap<>());
    for (CellModel cell : some) {
      Cell before = cell.copied();
      change.accept(cell);
      if (!cell.copied().equals(before)) {
        rewrite.before().put(cell, before);
        rewrite.after().put(cell, cell.cell());
      }
    }
    return rewrite.after().isEmpty() ? Optional.empty() : Optional.of(rewrite);
  }

  /** The list changes once, so that nobody sees it empty. */
  private Change swap(List<CellModel> leaving, int index, List<CellModel> coming) {
    List<CellModel> next = new ArrayList<>(cells);
    next.removeAll(new HashSet<>(leaving));
    next.addAll(Math.min(index, next.size()), coming);
    cells.setAll(next);
    return new Swap(
        index,
        leaving,
        coming.stream().collect(Collectors.toMap(cell -> cell, cell -> cell.cell().source())));
  }
}
