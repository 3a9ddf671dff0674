package dev.kindling.workbench.cells;

import dev.kindling.workbench.model.CellModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.ToDoubleFunction;

/**
 * Where a notebook's cells lie in a window that shows some of them. One cell is the anchor, and the
 * rest lie around it, so a cell that grows or is measured for the first time moves nothing at it.
 */
final class Column {
  static final double GAP = 16;
  private static final double ROOM_BELOW = 120;
  private static final double LINE = 20;
  private static final double OUTPUT = 150;

  /** A cell, and how far below the window's top it starts. */
  record Place(CellModel cell, int index, double top, double height) {
    double bottom() {
      return top + height;
    }
  }

  private final List<CellModel> cells;
  private final ToDoubleFunction<CellModel> ruler;

  /** As they were last measured, or guessed. */
  private final Map<CellModel, Double> heights = new WeakHashMap<>();

  private Place anchor;

  Column(List<CellModel> cells, ToDoubleFunction<CellModel> ruler) {
    this.cells = cells;
    this.ruler = ruler;
    anchor = new Place(cells.getFirst(), 0, GAP, 0);
  }

  /** Has a cell start so far below the window's top, and anchors there. */
  void put(CellModel cell, double top) {
    anchor = new Place(cell, cells.indexOf(cell), top, 0);
  }

  void scrollBy(double pixels) {
    put(anchorCell(), anchor.top() - pixels);
  }

  /** How much of the notebook lies above the window. */
  double scrolled() {
    return GAP + extentOf(cells.subList(0, cells.indexOf(anchorCell()))) - anchor.top();
  }

  /** Goes anywhere without measuring what lies between. */
  void scrollTo(double pixels) {
    int index = 0;
    double top = GAP - pixels;
    while (index < cells.size() - 1 && top + knownHeight(cells.get(index)) < 0) {
      top += knownHeight(cells.get(index++)) + GAP;
    }
    put(cells.get(index), top);
  }

  double extent() {
    return extentOf(cells) + ROOM_BELOW;
  }

  /** Measures and places the cells in a window of this height, and leaves no room at either end. */
  List<Place> arrange(double window) {
    List<Place> places = around(window);
    Place last = places.getLast();
    if (last.index() == cells.size() - 1 && last.bottom() + ROOM_BELOW < window) {
      scrollBy(last.bottom() + ROOM_BELOW - window);
      places = around(window);
    }
    Place first = places.getFirst();
    if (first.index() == 0 && first.top() > GAP) {
      scrollBy(first.top() - GAP);
      places = around(window);
    }
    List<Place> shown =
        places.stream().filter(place -> place.bottom() + GAP > 0 && place.top() < window).toList();
    if (shown.isEmpty()) {
      shown = List.of(places.getLast());
    }
    if (shown.stream().noneMatch(place -> place.cell().equals(anchor.cell()))) {
      // What comes in at the top then grows upwards.
      anchor =
          shown.stream().filter(place -> place.top() >= 0).findFirst().orElse(shown.getFirst());
    }
    return shown;
  }

  /** The anchor, and as many on either side as fill the window. */
  private List<Place> around(double window) {
    List<Place> places = new ArrayList<>();
    int index = cells.indexOf(anchorCell());
    places.add(new Place(cells.get(index), index, anchor.top(), measure(index)));
    for (int above = index - 1; above >= 0 && places.getFirst().top() > 0; above--) {
      double height = measure(above);
      double top = places.getFirst().top() - GAP - height;
      places.addFirst(new Place(cells.get(above), above, top, height));
    }
    for (int below = index + 1;
        below < cells.size() && places.getLast().bottom() + GAP < window;
        below++) {
      double top = places.getLast().bottom() + GAP;
      places.add(new Place(cells.get(below), below, top, measure(below)));
    }
    return places;
  }

  /** If the anchor has been deleted or moved, whatever has its index takes its place. */
  private CellModel anchorCell() {
    return cells.get(Math.min(anchor.index(), cells.size() - 1));
  }

  private double measure(int index) {
    double height = ruler.applyAsDouble(cells.get(index));
    heights.put(cells.get(index), height);
    return height;
  }

  private double extentOf(List<CellModel> some) {
    return some.stream().mapToDouble(cell -> knownHeight(cell) + GAP).sum();
  }

  private double knownHeight(CellModel cell) {
    return heights.computeIfAbsent(
        cell,
        _ ->
            LINE * (1 + cell.cell().source().lines().count())
                + OUTPUT * Math.min(2, cell.cell().outputs().size()));
  }
}
