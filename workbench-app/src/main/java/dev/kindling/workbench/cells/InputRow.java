package dev.kindling.workbench.cells;

import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.CellRunner;
import java.util.Optional;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/**
 * Below the cells, wherever they are scrolled to: the line that one reads from {@code System.in}.
 */
final class InputRow extends HBox {
  private static final KeyCombination END_OF_INPUT = KeyCombination.valueOf("Ctrl+D");

  private final TextField field = new TextField();

  InputRow(CellRunner.Question question) {
    Runnable end = () -> question.answer().complete(Optional.empty());
    String name = "Cell [" + question.cell().cell().executionCount() + "] reads";
    field.setPromptText("Type a line and press Enter");
    field.setAccessibleText(name);
    field.setOnAction(_ -> question.answer().complete(Optional.of(field.getText())));
    field.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (END_OF_INPUT.match(key)) {
            key.consume();
            end.run();
          }
        });
    HBox.setHgrow(field, Priority.ALWAYS);
    getStyleClass().add("input-row");
    getChildren().addAll(Nodes.label(name, "strong"), field, Nodes.link("End input (Ctrl+D)", end));
  }

  @Override
  public void requestFocus() {
    field.requestFocus();
  }
}
