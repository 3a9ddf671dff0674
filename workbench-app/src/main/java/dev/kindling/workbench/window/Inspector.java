package dev.kindling.workbench.window;

import static java.util.Objects.requireNonNull;

import dev.kindling.profile.event.CallSite;
import dev.kindling.workbench.cells.NotebookView;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.log.LogView;
import dev.kindling.workbench.model.LogModel;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.output.Inspection;
import dev.kindling.workbench.output.Subject;
import dev.kindling.workbench.picture.PictureCanvas;
import dev.kindling.workbench.picture.Pointer;
import dev.kindling.workbench.picture.Studio;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The selected stage in detail. */
final class Inspector extends ScrollPane {
  private final Label title = Nodes.label("", "inspector-title");
  private final Hyperlink place = Nodes.link("", this::goToPlace);
  private final Label hint = Nodes.label("", "muted");
  private final PictureCanvas picture;
  private final Consumer<CallSite> goTo;
  private @Nullable CallSite site;

  Inspector(
      ObservableValue<@Nullable Inspection> inspection,
      String hintText,
      Consumer<CallSite> goTo,
      Studio studio) {
    this.goTo = goTo;
    hint.setText(hintText);
    picture = new PictureCanvas(studio);
    Pointer.hoverOn(picture);
    hint.setWrapText(true);
    place.setMinWidth(0);
    VBox.setMargin(picture, new Insets(12, 0, 0, 0));
    setContent(Nodes.styled(new VBox(title, place, hint, picture), "inspector-content"));
    Nodes.drawUncached(this);
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    getStyleClass().add("inspector");
    inspection.subscribe(this::show);
  }

  static Inspector of(NotebookModel notebook, NotebookView view, Studio studio) {
    var inspector =
        new Inspector(
            notebook.inspection(),
            "Run a cell, then click a stage of its DAG to see its records per partition, its"
                + " heaviest keys and its tasks.",
            view::goTo,
            studio);
    // A click here must not take the keys away from the notebook.
    inspector
        .focusedProperty()
        .subscribe(
            (_, focused) -> {
              if (focused) {
                view.command();
              }
            });
    return inspector;
  }

  static Inspector of(LogModel log, LogView view, Studio studio) {
    return new Inspector(
        log.inspection(),
        "Click a stage to see its records per partition and its tasks.",
        _ -> view.revealCode(),
        studio);
  }

  private void show(@Nullable Inspection inspection) {
    Nodes.show(hint, inspection == null);
    Nodes.show(place, inspection != null);
    Nodes.show(picture, inspection != null);
    Nodes.show(title, inspection != null);
    if (inspection != null) {
      title.setText("Stage " + inspection.stage().id());
      site = inspection.operator().site();
      place.setText(inspection.place());
      place.setDisable(site == null);
      picture.show(new Subject.Inspected(inspection.job(), inspection.stage()));
    }
  }

  private void goToPlace() {
    goTo.accept(requireNonNull(site));
  }
}
