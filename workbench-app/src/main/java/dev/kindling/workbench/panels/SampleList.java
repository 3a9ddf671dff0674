package dev.kindling.workbench.panels;

import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.files.Samples;
import dev.kindling.workbench.model.Document;
import dev.kindling.workbench.model.Workbench;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The notebooks that come with Kindling. */
public final class SampleList extends VBox {
  /** The list, in which the sample that this notebook is stands out. */
  public SampleList(Workbench workbench, Document document) {
    getChildren().add(Nodes.label("SAMPLES", "section"));
    for (Samples.Sample sample : workbench.samples().all()) {
      var entry = new Button(sample.title(), Nodes.styled(new Region(), "bullet"));
      entry.getStyleClass().setAll("entry");
      entry.setOnAction(_ -> workbench.openSample(sample));
      Nodes.whileShown(entry, document.file())
          .subscribe(
              file -> entry.pseudoClassStateChanged(FileList.OPEN, file.equals(sample.file())));
      getChildren().add(Nodes.focusedOnlyByKeys(entry));
    }
  }
}
