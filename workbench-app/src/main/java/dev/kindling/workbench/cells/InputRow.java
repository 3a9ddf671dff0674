package dev.kindling.workbench.cells;

import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.CellInput;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/**
 * Below the cells, wherever they are scrolled to: the lines that one reads from {@code System.in}.
 */
final class InputRow extends HBox {
  private static final KeyCombination END_OF_INPUT = KeyCombination.valueOf("Ctrl+D");

  private final TextField field = new TextField();
  private final Label title = Nodes.label("", "strong");
  private @Nullable CellInput input;
  private Runnable giveKeysBack = () -> {};

  InputRow() {
    field.setPromptText("Type a line and press Enter");
    field.setAccessibleText("Input for the running cell");
    field.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    HBox.setHgrow(field, Priority.ALWAYS);
    getStyleClass().add("input-row");
    getChildren()
        .addAll(title, field, Nodes.link("End input (Ctrl+D)", () -> send(Optional.empty())));
    Nodes.show(this, false);
  }

  /** Shows it for a run, and says how the keys go back to where they were. */
  void open(CellInput next, Runnable back) {
    input = next;
    giveKeysBack = back;
    title
        .textProperty()
        .bind(next.isAwaited().map(awaited -> awaited ? "The cell reads" : "The cell runs"));
    Nodes.show(this, true);
  }

  /** Under somebody who is typing it stays, or their next keys would be taken for commands. */
  void runEnded() {
    input = null;
    title.textProperty().unbind();
    title.setText("The cell has ended");
    if (field.getText().isEmpty() || !field.isFocused()) {
      close();
    }
  }

  @Override
  public void requestFocus() {
    field.requestFocus();
  }

  private void press(KeyEvent key) {
    if (key.getCode() == KeyCode.ENTER) {
      send(Optional.of(field.getText()));
    } else if (END_OF_INPUT.match(key)) {
      send(Optional.empty());
    } else if (key.getCode() == KeyCode.ESCAPE) {
      leave();
    } else {
      return;
    }
    key.consume();
  }

  private void send(Optional<String> line) {
    field.clear();
    if (input == null) {
      close();
    } else {
      input.send(line);
    }
  }

  private void leave() {
    if (input == null) {
      close();
    } else {
      giveKeysBack.run();
    }
  }

  private void close() {
    if (isFocusWithin()) {
      giveKeysBack.run();
    }
    field.clear();
    Nodes.show(this, false);
  }
}
