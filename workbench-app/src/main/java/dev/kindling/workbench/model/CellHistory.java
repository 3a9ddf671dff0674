package dev.kindling.workbench.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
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

  /**
   * Some cells gave way to others.
   *
   * @param added each with the text that it had then
   */
  private record Change(int index, List<CellModel> removed, Map<CellModel, String> added) {}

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
    done.add(swap(List.copyOf(cells.subList(from, to)), from, others));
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
      Change change = from.removeLast();
      Set<CellModel> returning = new HashSet<>(change.removed());
      List<CellModel> leaving =
          cells.stream()
              .filter(
                  cell ->
                      returning.contains(cell)
                          || cell.cell().source().equals(change.added().get(cell)))
              .toList();
      boolean changes = !returning.isEmpty() || !leaving.isEmpty();
      if (changes && cells.size() - leaving.size() + returning.size() > 0) {
        to.add(swap(leaving, change.index(), change.removed()));
        return OptionalInt.of(change.index());
      }
    }
    return OptionalInt.empty();
  }

  /** The list changes once, so that nobody sees it empty. */
  private Change swap(List<CellModel> leaving, int index, List<CellModel> coming) {
    List<CellModel> next = new ArrayList<>(cells);
    next.removeAll(new HashSet<>(leaving));
    next.addAll(Math.min(index, next.size()), coming);
    cells.setAll(next);
    return new Change(
        index,
        leaving,
        coming.stream().collect(Collectors.toMap(cell -> cell, cell -> cell.cell().source())));
  }
}
