package dev.kindling.workbench.cells;

import dev.kindling.profile.text.Formats;
import dev.kindling.workbench.code.Search;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.FindModel;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Above the cells, what to find in them and what to put in its place. */
final class FindBar extends GridPane {
  private final FindModel model;
  private final Runnable reveal;
  private final TextField query = field("Find");
  private final TextField replacement = field("Replace with");
  private final ToggleButton matchCase = toggle("Aa", "Match case");
  private final ToggleButton wholeWord = toggle("Word", "Whole words only");
  private final ToggleButton regex = toggle(".*", "Regular expression");
  private final Label count = Nodes.label("", "muted", "find-count");
  private final HBox replaceActions;

  /** A hidden bar, which calls {@code reveal} when the user has gone to another match. */
  FindBar(FindModel model, Runnable reveal, Runnable close) {
    this.model = model;
    this.reveal = reveal;
    replaceActions =
        row(Nodes.link("Replace", this::replace), Nodes.link("Replace all", this::replaceAll));
    // Tab follows the order in which they are added.
    addColumn(0, query, replacement);
    addColumn(
        1,
        row(
            matchCase,
            wholeWord,
            regex,
            count,
            Nodes.explained(Nodes.link("↑", () -> step(-1)), "Previous match (Shift+Enter)"),
            Nodes.explained(Nodes.link("↓", () -> step(1)), "Next match (Enter)"),
            Nodes.explained(Nodes.link("×", close), "Close (Esc)")),
        replaceActions);
    getStyleClass().add("find-bar");
    query.addEventFilter(KeyEvent.KEY_PRESSED, this::pressInQuery);
    replacement.setOnAction(_ -> replace());
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ESCAPE) {
            key.consume();
            close.run();
          }
        });
    model.found().subscribe(this::tell);
    Nodes.show(this, false);
  }

  /** Shows it, with a suggestion in the place of the last query if there is one. */
  void open(String suggestion, boolean replacing) {
    Nodes.show(this, true);
    Nodes.show(replacement, replacing);
    Nodes.show(replaceActions, replacing);
    if (!suggestion.isEmpty() && !suggestion.contains("\n")) {
      query.setText(suggestion);
    }
    search();
    query.requestFocus();
    query.selectAll();
  }

  void step(int by) {
    model.step(by);
    reveal.run();
  }

  private void search() {
    model.search(
        new Search(
            query.getText(), matchCase.isSelected(), wholeWord.isSelected(), regex.isSelected()),
        replacement.getText());
    reveal.run();
  }

  private void replace() {
    model.replace();
    reveal.run();
  }

  private void replaceAll() {
    int replaced = model.replaceAll();
    count.setText(Formats.number(replaced) + " replaced");
  }

  private void pressInQuery(KeyEvent key) {
    if (key.getCode() == KeyCode.ENTER) {
      key.consume();
      step(key.isShiftDown() ? -1 : 1);
    }
  }

  private void tell(FindModel.Found found) {
    if (!found.problem().isEmpty()) {
      count.setText(found.problem());
    } else if (found.matches().isEmpty()) {
      count.setText(query.getText().isEmpty() ? "" : "No match");
    } else {
      count.setText(
          Formats.number(found.current() + 1) + " of " + Formats.number(found.matches().size()));
    }
  }

  private TextField field(String name) {
    var field = new TextField();
    field.setPromptText(name);
    field.setAccessibleText(name);
    field.textProperty().subscribe((_, _) -> search());
    GridPane.setHgrow(field, Priority.ALWAYS);
    return field;
  }

  private ToggleButton toggle(String text, String meaning) {
    ToggleButton toggle = Nodes.styled(Nodes.explained(new ToggleButton(text), meaning), "small");
    toggle.setMinWidth(USE_PREF_SIZE);
    toggle.selectedProperty().subscribe((_, _) -> search());
    return Nodes.focusedOnlyByKeys(toggle);
  }

  private static HBox row(Node... controls) {
    return Nodes.styled(new HBox(controls), "find-actions");
  }
}
