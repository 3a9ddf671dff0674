package dev.kindling.workbench.window;

import dev.kindling.kernel.client.KernelState;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.workbench.cells.NotebookView;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.KernelModel;
import dev.kindling.workbench.model.NotebookModel;
import java.util.Locale;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The buttons above the notebook, the engine, and the kernel's state. */
final class Toolbar extends HBox {
  Toolbar(NotebookModel notebook, NotebookView view, EngineButton engine) {
    Button run = Nodes.styled(button("Run", view::runAndAdvance), "success");
    run.setGraphic(Nodes.styled(new Region(), "play"));
    run.setTooltip(new Tooltip("Run the selected cell (Shift+Enter)"));
    Button addCode = button("+ Code", () -> view.add(Cell.Kind.CODE));
    HBox.setMargin(addCode, new Insets(0, 0, 0, 16));
    getStyleClass().add("toolbar");
    getChildren()
        .addAll(
            run,
            button("Run all", () -> view.run(notebook.cells().all())),
            button("Stop", notebook.kernel()::stop),
            button("Restart", notebook::restart),
            addCode,
            button("+ Text", () -> view.add(Cell.Kind.MARKDOWN)),
            argumentsOf(notebook),
            Nodes.spacer(),
            webUiOf(notebook.kernel()),
            Nodes.label("Engine", "muted"),
            engine,
            stateOf(notebook.kernel()));
  }

  private static Node argumentsOf(NotebookModel notebook) {
    TextField field = Nodes.styled(new TextField(), "arguments");
    field.setPromptText("Arguments for main");
    field.setAccessibleText("Arguments for main");
    field.textProperty().bindBidirectional(notebook.kernel().arguments());
    Nodes.show(field, notebook.holdsProgram());
    return field;
  }

  private static Node webUiOf(KernelModel kernel) {
    Node link = Nodes.styled(Nodes.link("Spark UI", kernel::openWebUi), "web-ui");
    kernel.hasWebUi().subscribe(running -> Nodes.show(link, running));
    return link;
  }

  private static Label stateOf(KernelModel kernel) {
    var light = new Region();
    Label label = Nodes.label("", "muted", "kernel-state");
    label.setGraphic(light);
    kernel
        .state()
        .subscribe(
            state -> {
              label.setText(name(state));
              light.getStyleClass().setAll("light", state.name().toLowerCase(Locale.ROOT));
            });
    return label;
  }

  private static String name(KernelState state) {
    return switch (state) {
      case STARTING -> "Starting";
      case IDLE -> "Ready";
      case BUSY -> "Running";
      case DEAD -> "No kernel";
    };
  }

  private static Button button(String text, Runnable action) {
    var button = new Button(text);
    button.setOnAction(_ -> action.run());
    return Nodes.focusedOnlyByKeys(button);
  }
}
