package dev.kindling.workbench.window;

import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.KernelModel;
import dev.kindling.workbench.output.Subject;
import dev.kindling.workbench.picture.PictureCanvas;
import dev.kindling.workbench.picture.Pointer;
import dev.kindling.workbench.picture.Studio;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** The cluster as it is now, below the notebook. It draws nothing while it is hidden. */
final class ClusterPanel extends ScrollPane {
  private static final double MOST_OF_THE_WINDOW = 0.4;

  ClusterPanel(KernelModel kernel, ObservableValue<Boolean> shown, Studio studio) {
    var picture = new PictureCanvas(studio);
    Pointer.hoverOn(picture);
    VBox content = Nodes.styled(new VBox(picture), "cluster-content");
    setContent(content);
    Nodes.drawUncached(this);
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    getStyleClass().add("cluster-panel");
    // A scroll pane lays itself out when its content grows, and would never ask for more room.
    content
        .heightProperty()
        .subscribe(
            height ->
                Platform.runLater(
                    () -> setPrefHeight(height.doubleValue() + getInsets().getTop())));
    setMinHeight(0);
    maxHeightProperty()
        .bind(
            sceneProperty()
                .flatMap(Scene::heightProperty)
                .map(height -> height.doubleValue() * MOST_OF_THE_WINDOW)
                .orElse(0.0));
    Runnable draw =
        () -> {
          if (shown.getValue()) {
            picture.show(new Subject.Cluster(kernel.cluster().getValue()));
          }
        };
    kernel.cluster().subscribe(_ -> draw.run());
    Nodes.whileShown(this, shown).subscribe(_ -> draw.run());
  }
}
