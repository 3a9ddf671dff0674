package dev.kindling.workbench.controls;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** Shorthands for building views. */
public final class Nodes {
  private Nodes() {}

  /** The node, with more style classes. */
  public static <T extends Node> T styled(T node, String... classes) {
    node.getStyleClass().addAll(classes);
    return node;
  }

  /** A label whose text stays as it is. */
  public static Label label(String text, String... classes) {
    return styled(new Label(text), classes);
  }

  /** A link that does something, and leaves the focus where it is. */
  public static Hyperlink link(String text, Runnable action) {
    var link = new Hyperlink(text);
    link.setMnemonicParsing(false);
    link.setOnAction(_ -> action.run());
    link.setMinWidth(Region.USE_PREF_SIZE);
    link.setFocusTraversable(false);
    return link;
  }

  /** Takes up the room that is left in a row. */
  public static Region spacer() {
    var spacer = new Region();
    HBox.setHgrow(spacer, Priority.ALWAYS);
    return spacer;
  }

  /** Gives wrapping content all the width that is left in a row. */
  public static <T extends Region> T filling(T content) {
    // An HBox asks for a child's height at no more than its preferred width.
    content.setPrefWidth(Short.MAX_VALUE);
    content.setMinWidth(0);
    return content;
  }

  /** Makes a scroll pane draw only what changes. Its skin would redraw a cached image whole. */
  public static void drawUncached(ScrollPane pane) {
    pane.skinProperty().subscribe((_, _) -> pane.lookup(".viewport").setCache(false));
  }

  /** Shows a node, or hides it and frees its room. */
  public static void show(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  /** A value that is followed only while a node is in a window, so that it keeps no view alive. */
  public static <T> ObservableValue<T> whileShown(Node node, ObservableValue<T> value) {
    ObservableValue<T> followed = value.when(node.sceneProperty().isNotNull());
    // Its sources hold it weakly, so without this it would stop at the next garbage collection.
    node.getProperties().put(followed, followed);
    return followed;
  }
}
