package dev.kindling.workbench.picture;

import dev.kindling.workbench.controls.Nodes;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;

/** How far a picture zooms, and the buttons for it. */
final class Zoom {
  private static final double MIN = 0.4;
  private static final double MAX = 4;
  private static final double STEP = 1.25;

  private Zoom() {}

  static void by(PictureCanvas picture, double factor, double x) {
    picture.zoomAround(x, Math.clamp(picture.zoom().get() * factor, MIN, MAX));
  }

  static Node buttons(PictureCanvas picture) {
    Hyperlink reset = button("", "Actual size", () -> picture.zoomAround(0, 1));
    reset.textProperty().bind(picture.zoom().multiply(100).asString("%.0f%%"));
    return Nodes.styled(
        new HBox(
            button("−", "Zoom out", () -> by(picture, 1 / STEP, 0)),
            reset,
            button("+", "Zoom in", () -> by(picture, STEP, 0))),
        "zoom");
  }

  private static Hyperlink button(String text, String meaning, Runnable action) {
    return Nodes.explained(Nodes.link(text, action), meaning);
  }
}
