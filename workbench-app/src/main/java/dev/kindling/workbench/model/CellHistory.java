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
import org.jspecify.annotations.Nullable;

/**
 * Makes changes to a list of cells so that they can be undone. Undoing never takes away a cell that
 * has been typed in since.
 */
final class CellHistory {
  private static final int MAX_CHANGES = 500;

  private sealed interface Change {}

  /** Cells changed in their places. */
  private record Rewrite(Map<CellModel, Cell> before, Map<CellModel, String> after)
      implements Change {}

  /**
   * Some cells gave way to others.
   *
   * @param above the cell before them, which says better where they were than the index does
   * @param added each with the text that it had then
   */
  private record Swap(
      int index, @Nullable CellModel above, List<CellModel> removed, Map<CellModel, String> added)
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
    List<CellModel> staying = without(leaving);
    int above = swap.above() == null ? -1 : staying.indexOf(swap.above());
    return changes && staying.size() + returning.size() > 0
        ? Optional.of(swap(leaving, above < 0 ? swap.index() : above + 1, swap.removed()))
        : Optional.empty();
  }

  private Optional<Change> reverse(Rewrite rewrite) {
    List<CellModel> untouched =
        cells.stream()
            .filter(cell -> cell.cell().source().equals(rewrite.after().get(cell)))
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
        rewrite.after().put(cell, cell.cell().source());
      }
    }
    return rewrite.after().isEmpty() ? Optional.empty() : Optional.of(rewrite);
  }

  private List<CellModel> without(List<CellModel> some) {
    List<CellModel> rest = new ArrayList<>(cells);
    rest.removeAll(new HashSet<>(some));
    return rest;
  }

  /** The list changes once, so that nobody sees it empty. */
  private Change swap(List<CellModel> leaving, int index, List<CellModel> coming) {
    List<CellModel> next = without(leaving);
    int place = Math.min(index, next.size());
    next.addAll(place, coming);
    cells.setAll(next);
    return new Swap(
        place,
        place == 0 ? null : next.get(place - 1),
        leaving,
        coming.stream().collect(Collectors.toMap(cell -> cell, cell -> cell.cell().source())));
  }
}
