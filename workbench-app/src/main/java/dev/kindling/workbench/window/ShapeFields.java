package dev.kindling.workbench.window;

import dev.kindling.profile.event.ExecutorInfo;
import dev.kindling.profile.model.ExecutorLoad;
import dev.kindling.workbench.model.KernelModel;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.GridPane;

/** The embedded cluster's executors, cores and memory, to be edited. */
final class ShapeFields extends GridPane {
  private static final int MAX_COUNT = 64;
  private static final int MAX_MEBIBYTES = 1 << 20;

  private final Spinner<Integer> executors;
  private final Spinner<Integer> cores;
  private final Spinner<Integer> mebibytes;

  ShapeFields(List<ExecutorLoad> now) {
    getStyleClass().add("shape-fields");
    ExecutorInfo each = now.getFirst().executor();
    executors = field("Executors", now.size(), MAX_COUNT, 1);
    cores = field("Cores each", each.cores(), MAX_COUNT, 1);
    mebibytes = field("Memory each, MiB", (int) (each.memoryBytes() >> 20), MAX_MEBIBYTES, 128);
  }

  void applyTo(KernelModel kernel) {
    kernel.reshape(valueOf(executors), valueOf(cores), valueOf(mebibytes));
  }

  private Spinner<Integer> field(String name, int value, int max, int step) {
    var field = new Spinner<Integer>(1, max, value, step);
    field.setEditable(true);
    field.setAccessibleText(name);
    field.getEditor().setTextFormatter(new TextFormatter<>(ShapeFields::keepingANumber));
    addRow(getRowCount(), new Label(name), field);
    return field;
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
}
