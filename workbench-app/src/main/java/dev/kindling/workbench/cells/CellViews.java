package dev.kindling.workbench.cells;

import dev.kindling.workbench.model.CellModel;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** The views of a notebook's cells. They are made when they are needed, and the oldest let go. */
final class CellViews {
  private static final int MAX_KEPT = 100;

  private final Function<CellModel, CellView> factory;
  private final Map<CellModel, CellView> views = new LinkedHashMap<>(16, 0.75f, true);

  CellViews(Function<CellModel, CellView> factory) {
    this.factory = factory;
  }

  CellView of(CellModel cell) {
    CellView view = views.get(cell);
    if (view == null) {
      makeRoom();
      view = factory.apply(cell);
      views.put(cell, view);
    }
    return view;
  }

  private void makeRoom() {
    if (views.size() >= MAX_KEPT) {
      views.values().stream()
          .filter(view -> view.getParent() == null && view.isReplaceable())
          .findFirst()
          .ifPresent(
              oldest -> {
                views.remove(oldest.cell());
                oldest.dispose();
              });
    }
  }
}
