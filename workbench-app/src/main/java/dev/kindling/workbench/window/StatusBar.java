package dev.kindling.workbench.window;

import dev.kindling.kernel.setup.Progress;
import dev.kindling.profile.model.ExecutorLoad;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.Document;
import dev.kindling.workbench.model.KernelModel;
import dev.kindling.workbench.model.NotebookModel;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** Whether the notebook is saved, and what each executor is doing. */
final class StatusBar extends HBox {
  /** More executors than this are added up in one gauge. */
  private static final int MAX_GAUGES = 4;

  private final HBox gauges = Nodes.styled(new HBox(), "gauges");

  StatusBar(NotebookModel notebook) {
    Label saved = Nodes.label("", "saved-state");
    saved.textProperty().bind(notebook.document().state().map(StatusBar::name));
    getStyleClass().add("status-bar");
    getChildren().addAll(saved, downloadOf(notebook.kernel()), Nodes.spacer(), gauges);
    notebook.kernel().load().subscribe(this::show);
  }

  private static Node downloadOf(KernelModel kernel) {
    var bar = new ProgressBar(0);
    Label label = Nodes.label("", "download");
    label.setGraphic(bar);
    kernel
        .download()
        .subscribe(
            progress -> {
              Nodes.show(label, progress.isPresent());
              label.setText(progress.map(Progress::text).orElse(""));
              // A negative one makes the bar run to and fro.
              bar.setProgress(progress.map(Progress::fraction).orElse(0.0));
            });
    return label;
  }

  private void show(List<ExecutorLoad> executors) {
    List<List<ExecutorLoad>> groups =
        executors.size() > MAX_GAUGES
            ? List.of(executors)
            : executors.stream().map(List::of).toList();
    if (gauges.getChildren().size() != groups.size()) {
      gauges.getChildren().setAll(groups.stream().map(_ -> new Gauge()).toList());
    }
    for (int i = 0; i < groups.size(); i++) {
      ((Gauge) gauges.getChildren().get(i)).show(groups.get(i));
    }
  }

  private static String name(Document.State state) {
    return switch (state) {
      case NEW -> "New notebook";
      case SAVED -> "Saved";
      case CHANGED -> "Unsaved changes";
      case SAVING -> "Saving…";
    };
  }
}
