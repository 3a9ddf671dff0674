package dev.kindling.workbench.window;

import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.controls.TabStrip;
import dev.kindling.workbench.files.Samples;
import dev.kindling.workbench.model.Workbench;
import java.nio.file.Path;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The samples, or the files of the notebook's folder. */
final class SidePanel extends VBox {
  private final TabStrip<Supplier<Node>> tabs = new TabStrip<>(this::choose);

  SidePanel(Workbench workbench) {
    Supplier<Node> learn = () -> samples(workbench);
    Supplier<Node> files = () -> new FileList(workbench);
    tabs.add("Learn", learn);
    tabs.add("Files", files);
    getStyleClass().add("side-panel");
    Path open = workbench.notebook().getValue().document().file().getValue();
    choose(open.startsWith(workbench.samples().folder()) ? learn : files);
  }

  private void choose(Supplier<Node> content) {
    tabs.choose(content);
    getChildren().setAll(tabs, content.get());
  }

  private static Node samples(Workbench workbench) {
    var list = new VBox(Nodes.label("SAMPLES", "section"));
    ObservableValue<Path> open = workbench.notebook().getValue().document().file();
    for (Samples.Sample sample : workbench.samples().all()) {
      var entry = new Button(sample.title(), Nodes.styled(new Region(), "bullet"));
      entry.getStyleClass().setAll("entry");
      entry.setFocusTraversable(false);
      entry.setOnAction(_ -> workbench.openSample(sample));
      Nodes.whileShown(entry, open)
          .subscribe(
              file -> entry.pseudoClassStateChanged(FileList.OPEN, file.equals(sample.file())));
      list.getChildren().add(entry);
    }
    return list;
  }
}
