package dev.kindling.workbench.window;

import dev.kindling.kernel.message.Fault;
import dev.kindling.kernel.setup.Progress;
import dev.kindling.profile.model.ClusterState;
import dev.kindling.profile.model.ExecutorLoad;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.Document;
import dev.kindling.workbench.model.KernelModel;
import dev.kindling.workbench.model.NotebookModel;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** Whether the notebook is saved, what each executor is doing, and the faults to try on it. */
final class StatusBar extends HBox {
  /** Executors are added up in one gauge when there is no room for one each. */
  private static final double GAUGE_WIDTH = 230;

  private static final double OTHER_WIDTH = 340;

  private final HBox gauges = Nodes.styled(new HBox(), "gauges");

  private final FaultItems faults;
  private final Runnable done;

  /** The bar, which runs {@code done} when one of its controls has no more use for the keys. */
  StatusBar(NotebookModel notebook, BooleanProperty clusterShown, Runnable done) {
    this.done = done;
    KernelModel kernel = notebook.kernel();
    faults = new FaultItems(kernel);
    Hyperlink add = link("+ Executor", () -> kernel.inject(new Fault.Add()));
    add.setAccessibleText("Add an executor");
    kernel.engine().subscribe(engine -> Nodes.show(add, !engine.spark()));
    Hyperlink panel = link("", () -> clusterShown.set(!clusterShown.get()));
    Nodes.whileShown(this, clusterShown)
        .subscribe(shown -> panel.setText(shown ? "Hide cluster" : "Show cluster"));
    Label saved = Nodes.label("", "saved-state");
    saved.textProperty().bind(notebook.document().state().map(StatusBar::name));
    getStyleClass().add("status-bar");
    getChildren().addAll(saved, downloadOf(kernel), Nodes.spacer(), gauges, add, panel);
    kernel.cluster().subscribe(this::show);
    kernel.engine().subscribe(() -> show(kernel.cluster().getValue()));
    widthProperty().subscribe(() -> show(kernel.cluster().getValue()));
  }

  private Hyperlink link(String text, Runnable action) {
    return Nodes.link(
        text,
        () -> {
          action.run();
          done.run();
        });
  }

  private Gauge newGauge() {
    var gauge = new Gauge(faults);
    gauge.setOnHidden(_ -> done.run());
    return gauge;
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

  private void show(ClusterState cluster) {
    int room = Math.max(2, (int) ((getWidth() - OTHER_WIDTH) / GAUGE_WIDTH));
    List<ExecutorLoad> executors =
        cluster.executors().size() > room ? cluster.living() : cluster.executors();
    List<List<ExecutorLoad>> groups =
        executors.size() > room ? List.of(executors) : executors.stream().map(List::of).toList();
    if (gauges.getChildren().size() != groups.size()) {
      gauges.getChildren().setAll(groups.stream().map(_ -> newGauge()).toList());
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
