package dev.kindling.workbench.window;

import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.Preferences;
import dev.kindling.workbench.model.Workbench;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * The layout that a notebook and an event log share: a view between two panels that can be hidden.
 */
final class Frame extends BorderPane {
  private final VBox middle;

  Frame(Node top, Node left, Node view, Node right, Workbench workbench) {
    Preferences preferences = workbench.preferences();
    middle = new VBox(view);
    setMinSize(0, 0);
    middle.setMinSize(0, 0);
    VBox.setVgrow(view, Priority.ALWAYS);
    setTop(Nodes.styled(top, "top"));
    setLeft(shownIf(preferences.of(Preferences.Switch.LEFT_PANEL), left));
    setCenter(middle);
    setRight(shownIf(preferences.of(Preferences.Switch.RIGHT_PANEL), right));
    addNotice(workbench.notice());
  }

  /** Shows a message above the view, whenever there is one and until it is dismissed. */
  void addNotice(StringProperty message) {
    addNotice(message, Nodes.link("Dismiss", () -> message.set("")));
  }

  /** The same with something else to do about it. */
  void addNotice(ObservableValue<String> message, Node action) {
    Label text = Nodes.paragraph("");
    HBox bar = Nodes.styled(new HBox(text, Nodes.spacer(), action), "notice");
    bar.setMinHeight(USE_PREF_SIZE);
    Nodes.whileShown(this, message)
        .subscribe(
            now -> {
              text.setText(now);
              Nodes.show(bar, !now.isEmpty());
            });
    middle.getChildren().addFirst(bar);
  }

  static Node shownIf(BooleanProperty shown, Node panel) {
    panel.visibleProperty().bind(shown);
    panel.managedProperty().bind(shown);
    return panel;
  }
}
