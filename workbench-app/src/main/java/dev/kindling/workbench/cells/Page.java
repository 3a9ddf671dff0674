package dev.kindling.workbench.cells;

import dev.kindling.workbench.controls.Nodes;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A scrolling column that can bring a part of itself into view, and keep it there as it grows. */
final class Page extends ScrollPane {
  private static final double MARGIN = 16;

  private final Region column;
  private final Runnable afterLayout = this::scrollToTarget;
  private @Nullable Supplier<Bounds> target;
  private boolean following;

  Page(Region column) {
    super(column);
    this.column = column;
    getStyleClass().add("page");
    Nodes.drawUncached(this);
    setFitToWidth(true);
    setFitToHeight(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setVbarPolicy(ScrollBarPolicy.ALWAYS);
    column.setMinHeight(USE_PREF_SIZE);
    addEventFilter(ScrollEvent.SCROLL, _ -> stopFollowing());
    addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> stopFollowing());
    sceneProperty().subscribe(this::moveListener);
  }

  /** Scrolls as little as shows a node, or its top if it is too tall. */
  void reveal(Node node) {
    reveal(() -> node.localToScene(node.getLayoutBounds()));
  }

  /** The same for a part of the scene, which is asked for after the next layout. */
  void reveal(Supplier<Bounds> inScene) {
    target = inScene;
    following = false;
    Platform.requestNextPulse();
  }

  /** Keeps a node in view while it grows, until the user or {@link #reveal} moves on. */
  void follow(Node node) {
    reveal(node);
    following = true;
  }

  private void stopFollowing() {
    target = null;
  }

  private void moveListener(@Nullable Scene before, @Nullable Scene after) {
    if (before != null) {
      before.removePostLayoutPulseListener(afterLayout);
    }
    if (after != null) {
      after.addPostLayoutPulseListener(afterLayout);
    }
  }

  private void scrollToTarget() {
    Supplier<Bounds> wanted = target;
    if (!following) {
      target = null;
    }
    double height = getViewportBounds().getHeight();
    double range = column.getHeight() - height;
    if (wanted != null && range > 0) {
      Bounds part = column.sceneToLocal(wanted.get());
      double top = getVvalue() * range;
      double shown =
          Math.min(Math.max(top, part.getMaxY() + MARGIN - height), part.getMinY() - MARGIN);
      setVvalue(Math.clamp(shown / range, 0, 1));
    }
  }
}
