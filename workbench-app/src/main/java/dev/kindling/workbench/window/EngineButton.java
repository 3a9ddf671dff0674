package dev.kindling.workbench.window;

import atlantafx.base.controls.Popover;
import dev.kindling.profile.event.ExecutorInfo;
import dev.kindling.profile.model.ExecutorLoad;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.KernelModel;
import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;

/** Names the cluster's shape, and opens a form to change it. */
final class EngineButton extends Button {
  private static final int MAX_COUNT = 64;
  private static final int MAX_MEGABYTES = 1 << 20;

  private final KernelModel kernel;

  EngineButton(KernelModel kernel) {
    this.kernel = kernel;
    getStyleClass().add("engine");
    textProperty().bind(kernel.load().map(KernelModel::describe));
    setGraphic(Nodes.styled(new Region(), "arrow-down"));
    setContentDisplay(ContentDisplay.RIGHT);
    setFocusTraversable(false);
    setOnAction(_ -> open());
    disableProperty().bind(kernel.load().map(List::isEmpty));
  }

  void open() {
    List<ExecutorLoad> now = kernel.load().getValue();
    if (now.isEmpty()) {
      return;
    }
    ExecutorInfo each = now.getFirst().executor();
    GridPane form = Nodes.styled(new GridPane(), "engine-form");
    Spinner<Integer> executors = field(form, "Executors", now.size(), MAX_COUNT, 1);
    Spinner<Integer> cores = field(form, "Cores each", each.cores(), MAX_COUNT, 1);
    Spinner<Integer> megabytes =
        field(form, "Memory each, MB", (int) (each.memoryBytes() >> 20), MAX_MEGABYTES, 128);
    var popover = new Popover(form);
    Button apply = Nodes.styled(new Button("Apply"), "accent");
    apply.setDefaultButton(true);
    apply.setOnAction(
        _ -> {
          popover.hide();
          kernel.reshape(valueOf(executors), valueOf(cores), valueOf(megabytes));
        });
    form.addRow(form.getRowCount(), Nodes.label("Drops cached data", "muted"), apply);
    GridPane.setHalignment(apply, HPos.RIGHT);
    popover.setDetachable(false);
    popover.setAnimated(false);
    popover.setArrowLocation(Popover.ArrowLocation.TOP_RIGHT);
    popover.show(this);
  }

  private static TextFormatter.Change keepingANumber(TextFormatter.Change edit) {
    if (!edit.getControlNewText().matches("\\d{1,7}")) {
      edit.setText("");
      edit.setRange(0, 0);
    }
    return edit;
  }

  private static int valueOf(Spinner<Integer> field) {
    field.commitValue();
    return field.getValue();
  }

  private static Spinner<Integer> field(GridPane form, String name, int value, int max, int step) {
    var field = new Spinner<Integer>(1, max, value, step);
    field.setEditable(true);
    field.setAccessibleText(name);
    field.getEditor().setTextFormatter(new TextFormatter<>(EngineButton::keepingANumber));
    form.addRow(form.getRowCount(), new Label(name), field);
    return field;
  }
}
