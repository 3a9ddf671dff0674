package dev.kindling.workbench.editor;

import dev.kindling.workbench.controls.GrowingText;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.event.EventHandler;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;

/**
 * Floats beside the caret, over all else in the window, while its editor has the focus. A popup
 * would be a window of its own, and opening one takes several frames.
 */
final class CaretOverlay {
  private static final PseudoClass ABOVE = PseudoClass.getPseudoClass("above");
  private static final double GAP = 2;

  private final GrowingText area;
  private final Node content;
  private final Pane holder =
      new Pane() {
        @Override
        protected void layoutChildren() {
          super.layoutChildren();
          place();
        }
      };
  private final boolean prefersAbove;
  private final EventHandler<KeyEvent> keys;
  private Bounds caret = new BoundingBox(0, 0, 0, 0);

  /** While it shows, {@code press} sees each key before anything else does. */
  CaretOverlay(GrowingText area, Node content, boolean prefersAbove, Consumer<KeyEvent> press) {
    this.area = area;
    this.prefersAbove = prefersAbove;
    this.content = content;
    holder.getChildren().add(content);
    holder.setPickOnBounds(false);
    holder.getStyleClass().add("caret-overlay");
    holder.setManaged(false);
    holder.setVisible(false);
    keys =
        key -> {
          if (isShowing()) {
            press.accept(key);
          }
        };
    area.localToSceneTransformProperty().subscribe((_, _) -> holder.requestLayout());
    area.focusedProperty().subscribe((_, _) -> leaveScene());
  }

  boolean isShowing() {
    return holder.isVisible();
  }

  void show() {
    Scene scene = area.getScene();
    Optional<Bounds> onScreen = area.getCaretBounds();
    if (onScreen.isPresent() && scene != null && scene.getRoot() instanceof Pane root) {
      if (holder.getParent() == null) {
        root.getChildren().add(holder);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, keys);
      }
      caret = area.screenToLocal(onScreen.get());
      holder.setVisible(true);
      holder.toFront();
      holder.requestLayout();
    }
  }

  void hide() {
    holder.setVisible(false);
  }

  private void leaveScene() {
    hide();
    if (holder.getParent() instanceof Pane root) {
      root.getScene().removeEventFilter(KeyEvent.KEY_PRESSED, keys);
      root.getChildren().remove(holder);
    }
  }

  private void place() {
    if (!isShowing()) {
      return;
    }
    Scene scene = holder.getScene();
    Bounds at = area.localToScene(caret);
    Bounds size = content.getLayoutBounds();
    double above = at.getMinY() - GAP - size.getHeight();
    double below = at.getMaxY() + GAP;
    boolean fitsBelow = below + size.getHeight() <= scene.getHeight();
    double x = Math.max(0, Math.min(at.getMinX(), scene.getWidth() - size.getWidth()));
    boolean isAbove = above >= 0 && (prefersAbove || !fitsBelow);
    holder.pseudoClassStateChanged(ABOVE, isAbove);
    content.relocate(Math.rint(x), Math.rint(isAbove ? above : below));
  }
}
