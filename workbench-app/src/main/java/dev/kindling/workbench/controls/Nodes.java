package dev.kindling.workbench.controls;

import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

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
    return focusedOnlyByKeys(link);
  }

  /** A label that is as tall as its wrapped text. */
  public static Label paragraph(String text, String... classes) {
    Label label = label(text, classes);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  /** A control with a tooltip, which a screen reader takes for its name. */
  public static <T extends Control> T explained(T control, String meaning) {
    control.setTooltip(new Tooltip(meaning));
    control.setAccessibleText(meaning);
    return control;
  }

  /** A button that Tab reaches, while a click on it leaves the focus where it is. */
  public static <T extends Control> T focusedOnlyByKeys(T button) {
    // A press gives the focus only to a button that Tab can reach at that moment.
    button.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        _ -> {
          button.setFocusTraversable(false);
          Platform.runLater(() -> button.setFocusTraversable(true));
        });
    return button;
  }

  /** Gives the keys to the first control in a part of the window. Tells whether there is one. */
  public static boolean focusFirstIn(Node part) {
    if (!part.isVisible() || part.isDisabled()) {
      return false;
    }
    if (part.isFocusTraversable()) {
      part.requestFocus();
      return true;
    }
    return part instanceof Parent parent
        && parent.getChildrenUnmodifiable().stream().anyMatch(Nodes::focusFirstIn);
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
  public static <T extends @Nullable Object> ObservableValue<T> whileShown(
      Node node, ObservableValue<T> value) {
    ObservableValue<T> followed = value.when(node.sceneProperty().isNotNull());
    // Its sources hold it weakly, so without this it would stop at the next garbage collection.
    node.getProperties().put(followed, followed);
    return followed;
  }
}
