package dev.kindling.workbench.model;

import dev.kindling.kernel.notebook.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** A notebook's cells in order, and the ways to rearrange them. There is always at least one. */
public final class CellList {
  private final ObservableList<CellModel> cells = FXCollections.observableArrayList();
  private final ObservableList<CellModel> readOnly =
      FXCollections.unmodifiableObservableList(cells);
  private final CellHistory history = new CellHistory(cells);
  private final CellSelection selection;
  private final ObservableList<Cell> clipboard;
  private final Runnable listener;
  private boolean gathering;
  private boolean gatheredAny;

  /** Starts on the first code cell, and reports each change that the user makes. */
  CellList(List<Cell> content, ObservableList<Cell> clipboard, Runnable edited) {
    this.clipboard = clipboard;
    listener = edited;
    cells.setAll(orBlank(content.stream().map(this::adopt).toList()));
    selection =
        new CellSelection(
            cells, cells.stream().filter(CellModel::isCode).findFirst().orElse(cells.getFirst()));
  }

  /** The selection is brought up to date only after this has changed. */
  public ObservableList<CellModel> all() {
    return readOnly;
  }

  public CellSelection selection() {
    return selection;
  }

  /** The cell that has the keys. */
  public CellModel selected() {
    return selection.lead();
  }

  /** Those above the selection. */
  public List<CellModel> above() {
    return List.copyOf(cells.subList(0, selection.from()));
  }

  /** The selected cells and all that follow. */
  public List<CellModel> selectedAndBelow() {
    return List.copyOf(cells.subList(selection.from(), cells.size()));
  }

  /** Selects the cell below the selection. Tells whether there is one. */
  public boolean advance() {
    boolean more = selection.to() < cells.size();
    if (more) {
      selection.set(cells.get(selection.to()));
    }
    return more;
  }

  public ObservableValue<Boolean> canUndo() {
    return history.canUndo();
  }

  public ObservableValue<Boolean> canRedo() {
    return history.canRedo();
  }

  public ObservableValue<Boolean> canPaste() {
    return Bindings.isNotEmpty(clipboard);
  }

  /** Adds an empty cell above the selection, and selects it. */
  public void addAbove(Cell.Kind kind) {
    insert(selection.from(), List.of(Cell.of(kind, "")));
  }

  /** Adds an empty cell below the selection, and selects it. */
  public void addBelow(Cell.Kind kind) {
    insert(selection.to(), List.of(Cell.of(kind, "")));
  }

  /** Adds a cell with this code below the selected one, or in its place if that is empty. */
  public void addCode(String source) {
    int below = cells.indexOf(selected()) + 1;
    boolean empty = selected().cell().source().isBlank();
    replace(empty ? below - 1 : below, below, List.of(Cell.of(Cell.Kind.CODE, source)));
  }

  /** Moves the selection down by so many places, as far as there are any. */
  public void moveBy(int steps) {
    moveTo((steps > 0 ? selection.to() : selection.from()) + steps);
  }

  /** Moves the selection to the gap above the cell that now has this index. */
  public void moveTo(int gap) {
    int from = Math.clamp(gap, 0, selection.from());
    int to = Math.clamp(gap, selection.to(), cells.size());
    int count = selection.to() - selection.from();
    if (to - from > count) {
      List<CellModel> reordered = new ArrayList<>(cells.subList(from, to));
      Collections.rotate(reordered, from < selection.from() ? count : -count);
      history.replace(from, to, reordered);
      edited();
    }
  }

  /** Deletes the selected cells. */
  public void delete() {
    int from = selection.from();
    int to = selection.to();
    history.replace(from, to, to - from == cells.size() ? orBlank(List.of()) : List.of());
    changedAt(from);
  }

  /** Changes the text, kind or outputs of cells, as one change that can be undone. */
  public void rewrite(List<CellModel> some, Consumer<CellModel> change) {
    asOneEdit(() -> history.rewrite(some, change));
  }

  /** Takes back the last change that was not typing. */
  public void undo() {
    asOneEdit(() -> history.undo().ifPresent(this::changedAt));
  }

  /** Does again what was undone. */
  public void redo() {
    asOneEdit(() -> history.redo().ifPresent(this::changedAt));
  }

  /** Remembers the selected cells for pasting into any open notebook. */
  public void copy() {
    clipboard.setAll(selection.cells().stream().map(CellModel::copied).toList());
  }

  /** Copies the selected cells, and deletes them. */
  public void cut() {
    copy();
    delete();
  }

  /** Adds the copied cells above the selection. */
  public void pasteAbove() {
    insert(selection.from(), clipboard.stream().map(Cell::duplicate).toList());
  }

  /** Adds the copied cells below the selection. */
  public void pasteBelow() {
    insert(selection.to(), clipboard.stream().map(Cell::duplicate).toList());
  }

  /** Cuts the selected cell in two at a place in its text. The second half keeps the outputs. */
  public void split(int position) {
    Cell whole = selected().copied();
    String head = whole.source().substring(0, position).stripTrailing();
    String tail = whole.source().substring(position).replaceFirst("\\A\\s*\\n", "");
    int index = cells.indexOf(selected());
    Cell first = whole.withRun(null, List.of()).withSource(head).duplicate();
    replace(index, index + 1, List.of(first, whole.withSource(tail).duplicate()));
    selection.set(cells.get(index + 1));
  }

  /** Makes one cell of those that are selected, or of a lone one and the next. */
  public void merge() {
    int from = selection.from();
    int to = Math.min(Math.max(selection.to(), from + 2), cells.size());
    if (to - from > 1) {
      Stream<Cell> parts = cells.subList(from, to).stream().map(CellModel::stored);
      replace(from, to, List.of(parts.reduce(Cell::joinedWith).orElseThrow()));
    }
  }

  /**
   * Shows other content, in which a cell that is the same keeps its place in the kernel's story.
   */
  void reload(List<Cell> content, BiPredicate<Cell, Cell> same) {
    Map<String, List<CellModel>> unclaimed =
        cells.stream()
            .collect(
                Collectors.groupingBy(
                    cell -> cell.cell().source(), Collectors.toCollection(ArrayList::new)));
    List<CellModel> next = new ArrayList<>();
    for (Cell cell : content) {
      List<CellModel> alike = unclaimed.getOrDefault(cell.source(), List.of());
      boolean kept = !alike.isEmpty() && same.test(alike.getFirst().stored(), cell);
      next.add(kept ? alike.removeFirst() : adopt(cell));
    }
    int index = selection.from();
    history.forget();
    cells.setAll(orBlank(next));
    changedAt(index);
  }

  private void insert(int index, List<Cell> added) {
    if (!added.isEmpty()) {
      replace(index, index, added);
    }
  }

  private void replace(int from, int to, List<Cell> others) {
    List<CellModel> added = others.stream().map(this::adopt).toList();
    history.replace(from, to, added);
    selection.set(added.getFirst(), added.getLast());
    edited();
  }

  private void changedAt(int index) {
    selection.set(cells.get(Math.min(index, cells.size() - 1)));
    edited();
  }

  private List<CellModel> orBlank(List<CellModel> some) {
    return some.isEmpty() ? List.of(adopt(Cell.of(Cell.Kind.CODE, ""))) : some;
  }

  private CellModel adopt(Cell cell) {
    return new CellModel(cell, this::edited);
  }

  /** The listener looks at all cells, so it is not told of each of thousands. */
  private void asOneEdit(Runnable edits) {
    gathering = true;
    gatheredAny = false;
    edits.run();
    gathering = false;
    if (gatheredAny) {
      edited();
    }
  }

  private void edited() {
    gatheredAny = true;
    if (!gathering) {
      listener.run();
    }
  }
}
