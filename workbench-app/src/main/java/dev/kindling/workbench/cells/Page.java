package dev.kindling.workbench.cells;

import dev.kindling.workbench.model.CellList;
import dev.kindling.workbench.model.CellModel;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/**
 * Shows as many of a notebook's cells as fit. It can bring a part of one into view, and keep it
 * there as it grows.
 */
final class Page extends Region {
  private static final double LEFT = 9;
  private static final double RIGHT = 16;
  private static final double LINE = 40;

  /** Enough to show a line of the cell below one that is followed, where the user has gone on. */
  private static final double NEXT_CELL = 44;

  /** A view that has the focus or the mouse waits here while it is scrolled out of sight. */
  private static final double OUT_OF_SIGHT = -1e6;

  /** What is to come into view, in the coordinates of its cell's view. */
  private record Target(CellModel cell, Function<CellView, Bounds> part, boolean followed) {}

  private final CellList cells;
  private final CellViews views;
  private final Column column;
  private final Sheet sheet = new Sheet();
  private final Scale zoom = new Scale();
  private final ScrollBar bar = new ScrollBar();
  private List<Column.Place> shown = List.of();
  private @Nullable Target target;
  private boolean movingBar;

  Page(CellList cells, CellViews views) {
    this.cells = cells;
    this.views = views;
    column = new Column(cells.all(), this::measure);
    getStyleClass().add("page");
    setFocusTraversable(true);
    setPrefSize(0, 0);
    sheet.getTransforms().add(zoom);
    bar.setOrientation(Orientation.VERTICAL);
    bar.setUnitIncrement(LINE);
    bar.setAccessibleText("Scroll the notebook");
    bar.valueProperty().subscribe((_, value) -> barMoved(value.doubleValue()));
    bar.pressedProperty().subscribe((_, _) -> sheet.requestLayout());
    getChildren().addAll(sheet, bar);
    var clip = new Rectangle();
    clip.widthProperty().bind(widthProperty());
    clip.heightProperty().bind(heightProperty());
    setClip(clip);
    cells.all().subscribe(sheet::requestLayout);
    cells.selection().span().subscribe((_, _) -> sheet.requestLayout());
    addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> target = null);
    setOnScroll(wheel -> scrollBy(-wheel.getDeltaY()));
  }

  void setZoom(double factor) {
    zoom.setX(factor);
    zoom.setY(factor);
    requestLayout();
  }

  /** A cell's view, which is in the scene when this returns. */
  CellView viewOf(CellModel cell) {
    CellView view = views.of(cell);
    if (view.getParent() == null) {
      // Tab follows the order of the children.
      int index = cells.all().indexOf(cell);
      long above = attached().filter(other -> cells.all().indexOf(other.cell()) < index).count();
      view.setLayoutY(OUT_OF_SIGHT);
      sheet.getChildren().add((int) above, view);
      view.applyCss();
    }
    return view;
  }

  /** The last cell in view that starts above a height in the scene, or else the first. */
  CellModel cellAt(double sceneY) {
    double y = sheet.sceneToLocal(0, sceneY).getY();
    return shown.reversed().stream()
        .filter(place -> place.top() <= y)
        .findFirst()
        .orElse(shown.getFirst())
        .cell();
  }

  void scrollBy(double pixels) {
    target = null;
    column.scrollBy(pixels / zoom.getY());
    sheet.requestLayout();
  }

  /** Scrolls as little as shows a cell, or its top if it is too tall. */
  void reveal(CellModel cell) {
    reveal(cell, Node::getLayoutBounds);
  }

  /** The same for a part of its view, which is asked for once that is laid out. */
  void reveal(CellModel cell, Function<CellView, Bounds> part) {
    aimAt(new Target(cell, part, false));
  }

  /** Keeps a cell in view while it grows, until the user or {@link #reveal} moves on. */
  void follow(CellModel cell) {
    aimAt(new Target(cell, view -> new BoundingBox(0, 0, 1, view.getHeight() + NEXT_CELL), true));
  }

  /** Scrolls a cell to the top. */
  void startAt(CellModel cell) {
    target = null;
    shown = List.of();
    column.put(cell, Column.GAP);
    sheet.requestLayout();
  }

  @Override
  protected void layoutChildren() {
    double barWidth = bar.prefWidth(-1);
    bar.resizeRelocate(getWidth() - barWidth, 0, barWidth, getHeight());
    sheet.resize((getWidth() - barWidth) / zoom.getX(), getHeight() / zoom.getY());
  }

  private void aimAt(Target next) {
    target = next;
    sheet.requestLayout();
  }

  private void barMoved(double value) {
    if (!movingBar) {
      target = null;
      shown = List.of();
      // Heights are guessed until they are measured, so the end is found by going beyond it.
      column.scrollTo(value >= bar.getMax() ? value + getHeight() : value);
      sheet.requestLayout();
    }
  }

  private double measure(CellModel cell) {
    return Math.ceil(viewOf(cell).prefHeight(cellWidth()));
  }

  private double cellWidth() {
    return Math.floor(sheet.getWidth() - LEFT - RIGHT);
  }

  private Stream<CellView> attached() {
    return sheet.getChildren().stream().map(CellView.class::cast);
  }

  private Optional<Column.Place> placeOf(CellModel cell) {
    return shown.stream().filter(place -> place.cell().equals(cell)).findFirst();
  }

  private void arrange() {
    shown = column.arrange(sheet.getHeight());
    Target wanted = target;
    if (wanted != null && cells.all().contains(wanted.cell())) {
      bringIntoView(wanted);
      shown = column.arrange(sheet.getHeight());
    }
    target = wanted != null && wanted.followed() ? wanted : null;
    // The cell that the user is at stays put, whatever grows above it.
    placeOf(target == null ? cells.selected() : target.cell())
        .ifPresent(place -> column.put(place.cell(), place.top()));
    placeViews();
    if (!bar.isPressed()) {
      moveBar();
    }
  }

  private void bringIntoView(Target wanted) {
    CellView view = viewOf(wanted.cell());
    view.resize(cellWidth(), measure(wanted.cell()));
    view.layout();
    Bounds part = wanted.part().apply(view);
    boolean above = cells.all().indexOf(wanted.cell()) < shown.getFirst().index();
    double top =
        placeOf(wanted.cell()).map(Column.Place::top).orElse(above ? OUT_OF_SIGHT : -OUT_OF_SIGHT);
    double endShows = Math.min(top, sheet.getHeight() - Column.GAP - part.getMaxY());
    column.put(wanted.cell(), Math.max(endShows, Column.GAP - part.getMinY()));
  }

  private void placeViews() {
    List<CellModel> selected = cells.selection().cells();
    viewOf(cells.selected());
    for (CellView view : attached().toList()) {
      CellModel cell = view.cell();
      Optional<Column.Place> place = placeOf(cell);
      boolean lead = cell.equals(cells.selected());
      if (place.isPresent() || lead || view.isPressed() || view.isFocusWithin()) {
        double top = place.map(Column.Place::top).orElse(OUT_OF_SIGHT);
        view.resizeRelocate(
            LEFT, Math.rint(top * zoom.getY()) / zoom.getY(), cellWidth(), measure(cell));
        view.setSelected(lead, selected.size() > 1 && selected.contains(cell));
      } else {
        sheet.getChildren().remove(view);
      }
    }
  }

  private void moveBar() {
    double window = sheet.getHeight();
    double extent = Math.max(window, column.extent());
    movingBar = true;
    bar.setMax(extent - window);
    bar.setVisibleAmount((extent - window) * window / extent);
    bar.setBlockIncrement(window - LINE);
    bar.setValue(Math.clamp(column.scrolled(), 0, extent - window));
    bar.setVisible(extent > window);
    movingBar = false;
  }

  /** Holds the views. Nothing that happens in it is a reason to lay the window out. */
  private final class Sheet extends Pane {
    Sheet() {
      setManaged(false);
    }

    @Override
    protected void layoutChildren() {
      if (getWidth() > 0 && getHeight() > 0) {
        arrange();
      }
    }
  }
}
