package dev.kindling.workbench.cells;

import dev.kindling.visualizers.picture.Picture;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.ImportModel;
import dev.kindling.workbench.output.Subject;
import dev.kindling.workbench.picture.PictureCanvas;
import dev.kindling.workbench.picture.Pointer;
import dev.kindling.workbench.picture.Studio;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Shows the first rows of a file, and how they were read, before its cell is added. */
final class ImportDialog {
  private static final ButtonType INSERT = new ButtonType("Insert cell", ButtonData.OK_DONE);

  private final ImportModel model;
  private final Studio studio;
  private final Dialog<ButtonType> dialog = new Dialog<>();
  private final VBox preview = Nodes.styled(new VBox(), "import-preview");
  private final TextField call = Nodes.styled(new TextField(), "import-call");
  private String previewed = "";

  ImportDialog(ImportModel model, Studio studio) {
    this.model = model;
    this.studio = studio;
    call.textProperty().bindBidirectional(model.call());
    call.setAccessibleText("The call that loads the file");
    call.addEventFilter(KeyEvent.KEY_PRESSED, this::previewEdit);
    var scroller = new ScrollPane(preview);
    scroller.setFitToWidth(true);
    VBox.setVgrow(scroller, Priority.ALWAYS);
    Label hint =
        Nodes.label(
            "Add an option such as \"header\", false and press Enter to see its effect.", "muted");
    dialog.setTitle("Import " + model.fileName());
    dialog.setResizable(true);
    dialog.getDialogPane().getStyleClass().add("import-dialog");
    dialog.getDialogPane().setContent(Nodes.styled(new VBox(call, hint, scroller), "import"));
    dialog.getDialogPane().getButtonTypes().addAll(INSERT, ButtonType.CANCEL);
    model.preview().subscribe(this::show);
  }

  /** Opens it, and returns at once. */
  void open(Window owner, Runnable inserted) {
    dialog.initOwner(owner);
    dialog.setOnHidden(
        _ -> {
          if (INSERT.equals(dialog.getResult())) {
            model.insert();
            inserted.run();
          } else {
            model.cancel();
          }
        });
    dialog.show();
  }

  /** Enter inserts only what has been seen. */
  private void previewEdit(KeyEvent key) {
    boolean seen =
        call.getText().equals(previewed)
            && !(model.preview().getValue() instanceof ImportModel.Problem);
    if (key.getCode() == KeyCode.ENTER && !seen) {
      key.consume();
      model.refresh();
    }
  }

  private void show(ImportModel.Preview now) {
    if (now instanceof ImportModel.Waiting) {
      previewed = model.call().get();
    }
    dialog.getDialogPane().lookupButton(INSERT).setDisable(now instanceof ImportModel.Problem);
    preview
        .getChildren()
        .setAll(
            switch (now) {
              case ImportModel.Waiting(String reason) -> List.of(Nodes.label(reason, "muted"));
              case ImportModel.Table(var note, var rows) -> List.of(canvas(note), canvas(rows));
              case ImportModel.Problem problem -> explain(problem);
            });
  }

  private Node canvas(Picture picture) {
    var canvas = new PictureCanvas(studio);
    Pointer.exploreOn(canvas, null);
    canvas.show(new Subject.Still(picture));
    return canvas;
  }

  private List<Node> explain(ImportModel.Problem problem) {
    Label message = Nodes.paragraph(problem.message(), "import-problem");
    List<Node> rows = new ArrayList<>(List.of(message));
    for (ImportModel.Offer offer : problem.offers()) {
      var button =
          new Button(
              Character.toUpperCase(offer.meaning().charAt(0)) + offer.meaning().substring(1));
      button.setMinWidth(Button.USE_PREF_SIZE);
      button.setOnAction(
          _ -> {
            call.requestFocus();
            model.accept(offer);
          });
      rows.add(
          Nodes.styled(
              new HBox(button, Nodes.label(offer.call(), "muted", "import-call")), "import-offer"));
    }
    return rows;
  }
}
