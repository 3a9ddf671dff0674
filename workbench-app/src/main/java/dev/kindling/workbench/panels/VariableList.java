package dev.kindling.workbench.panels;

import dev.kindling.kernel.assist.VariableInfo;
import dev.kindling.kernel.client.KernelState;
import dev.kindling.workbench.controls.ActionList;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.KernelModel;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Consumer;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The kernel's variables, which it is asked for whenever its cells have run. */
public final class VariableList extends VBox {
  private final KernelModel kernel;
  private final TextField filter = new TextField();
  private final ActionList<VariableInfo> list;
  private List<VariableInfo> all = List.of();
  private int turn;

  /** The list, which tells of the variable that the user wants to see the content of. */
  public VariableList(KernelModel kernel, Consumer<VariableInfo> look) {
    this.kernel = kernel;
    list = new ActionList<>("Variables", VariableList::fill, look);
    list.whenEmpty("Variables are listed here once a cell that declares them has run.");
    filter.setPromptText("Filter by name");
    filter.setAccessibleText("Filter the variables");
    filter.textProperty().subscribe((_, _) -> narrow());
    VBox.setVgrow(list, Priority.ALWAYS);
    getStyleClass().add("variables");
    getChildren().addAll(filter, list);
    Nodes.whileShown(this, kernel.state()).subscribe(_ -> refresh());
    sceneProperty().subscribe((_, _) -> refresh());
  }

  /** A busy kernel has none to tell, so the last that it told stay. */
  private void refresh() {
    int own = ++turn;
    if (getScene() != null && kernel.state().getValue() != KernelState.BUSY) {
      var _ =
          kernel
              .variables()
              .thenAccept(
                  variables -> {
                    if (own == turn) {
                      all = variables;
                      narrow();
                    }
                  });
    }
  }

  private void narrow() {
    String part = filter.getText().strip().toLowerCase(Locale.ROOT);
    list.show(
        all.stream().filter(each -> each.name().toLowerCase(Locale.ROOT).contains(part)).toList());
  }

  private static void fill(ListCell<VariableInfo> row, VariableInfo variable) {
    Label name = Nodes.label(variable.name(), "variable-name");
    name.setMinWidth(USE_PREF_SIZE);
    var facts = new GridPane();
    var spoken = new StringJoiner("\n").add(variable.type() + " " + variable.name());
    spoken.add(variable.value());
    for (VariableInfo.Detail detail : variable.details()) {
      Label label = Nodes.label(detail.label(), "muted");
      label.setMinWidth(USE_PREF_SIZE);
      GridPane.setValignment(label, VPos.TOP);
      facts.addRow(facts.getRowCount(), label, new Label(detail.text()));
      spoken.add(detail.label() + ": " + detail.text());
    }
    var header = new HBox(name, Nodes.label(variable.type(), "muted"));
    row.setGraphic(
        Nodes.styled(new VBox(header, Nodes.label(variable.value(), "value"), facts), "variable"));
    row.setAccessibleText(spoken.toString());
    row.setTooltip(new Tooltip(spoken + "\n\nClick to add a cell that shows it"));
  }
}
