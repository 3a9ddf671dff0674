package dev.kindling.workbench.model;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The cell that has the keys, and the neighbours that are selected with it. */
public final class CellSelection {
  /** The user began at the anchor, and is now at the lead. */
  public record Span(CellModel anchor, CellModel lead) {}

  private final List<CellModel> cells;
  private final ObjectProperty<Span> span;

  CellSelection(List<CellModel> cells, CellModel first) {
    this.cells = cells;
    span = new SimpleObjectProperty<>(new Span(first, first));
  }

  public ObservableValue<Span> span() {
    return span;
  }

  /** The cell that has the keys. */
  public CellModel lead() {
    return span.get().lead();
  }

  /** The selected cells from top to bottom. */
  public List<CellModel> cells() {
    return List.copyOf(cells.subList(from(), to()));
  }

  /** Selects one cell, unless it has been deleted. */
  public void set(CellModel cell) {
    set(cell, cell);
  }

  void set(CellModel anchor, CellModel lead) {
    var next = new Span(anchor, lead);
    if (cells.contains(lead) && !next.equals(span.get())) {
      span.set(next);
    }
  }

  /** Selects the cell that is so many further down, as far as there are any. */
  public void moveBy(int steps) {
    set(leadPlus(steps));
  }

  /** Selects all from the anchor to a cell. */
  public void extendTo(CellModel cell) {
    set(span.get().anchor(), cell);
  }

  /** Moves the selection's free end down by so many cells. */
  public void extendBy(int steps) {
    extendTo(leadPlus(steps));
  }

  /** Selects every cell. */
  public void setAll() {
    set(cells.getFirst(), cells.getLast());
  }

  int from() {
    return Math.min(cells.indexOf(span.get().anchor()), cells.indexOf(lead()));
  }

  int to() {
    return 1 + Math.max(cells.indexOf(span.get().anchor()), cells.indexOf(lead()));
  }

  private CellModel leadPlus(int steps) {
    return cells.get(Math.clamp((long) cells.indexOf(lead()) + steps, 0, cells.size() - 1));
  }
}
