package dev.kindling.workbench.window;

import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.output.SizingModel;
import dev.kindling.workbench.picture.SizingPanel;
import dev.kindling.workbench.picture.Studio;
import java.nio.file.Path;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The window's one calculator of executors, and whether it is shown. */
record Sizing(SizingModel model, BooleanProperty shown) {
  Sizing() {
    this(new SizingModel(), new SimpleBooleanProperty());
  }

  /** A place for it, which is filled only while it is shown there. */
  Node panel(Studio studio, Supplier<Path> folder) {
    var place = new VBox();
    Nodes.whileShown(place, shown)
        .subscribe(
            now -> {
              if (now && place.getChildren().isEmpty()) {
                place.getChildren().add(new SizingPanel(model, shown, studio, folder));
              }
            });
    return Frame.shownIf(shown, place);
  }
}
