package dev.kindling.workbench.cells;

import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.CellList;
import dev.kindling.workbench.model.CellModel;
import javafx.animation.AnimationTimer;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** Moves the selected cells to where their gutter is dragged. */
final class CellDrag {
  /** Within this of the page's edge, the page scrolls. */
  private static final double EDGE = 40;

  private final CellList cells;
  private final Page page;
  private final Region line = Nodes.styled(new Region(), "drop-line");
  private final AnimationTimer frames =
      new AnimationTimer() {
        @Override
        public void handle(long now) {
          aim();
        }
      };
  private double sceneY;
  private int gap;

  CellDrag(CellList cells, Page page) {
    this.cells = cells;
    this.page = page;
    line.setManaged(false);
    line.setVisible(false);
  }

  /** Shows where the cells would land. It belongs beside the page. */
  Node line() {
    return line;
  }

  void attachTo(Node gutter) {
    gutter.setOnMouseDragged(
        drag -> {
          sceneY = drag.getSceneY();
          if (!drag.isStillSincePress() && drag.isPrimaryButtonDown()) {
            aim();
            frames.start();
          }
        });
    gutter.setOnMouseReleased(_ -> drop());
  }

  private void aim() {
    double y = page.sceneToLocal(0, sceneY).getY();
    CellModel under = page.cellAt(sceneY);
    CellView view = page.viewOf(under);
    Bounds bounds = page.sceneToLocal(view.localToScene(view.getLayoutBounds()));
    boolean below = y > bounds.getCenterY();
    gap = cells.all().indexOf(under) + (below ? 1 : 0);
    double lineY = below ? bounds.getMaxY() + Column.GAP / 2 : bounds.getMinY() - Column.GAP / 2;
    line.resizeRelocate(
        bounds.getMinX(), Math.clamp(lineY - 1, 0, page.getHeight() - 3), bounds.getWidth(), 3);
    line.setVisible(true);
    page.scrollBy((y - Math.clamp(y, EDGE, Math.max(EDGE, page.getHeight() - EDGE))) / 3);
  }

  private void drop() {
    frames.stop();
    if (line.isVisible()) {
      line.setVisible(false);
      cells.moveTo(gap);
    }
  }
}
