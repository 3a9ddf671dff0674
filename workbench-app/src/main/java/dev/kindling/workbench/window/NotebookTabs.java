package dev.kindling.workbench.window;

import dev.kindling.kernel.client.KernelState;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.Document;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.model.OpenNotebooks;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A tab for each open notebook. They shrink to fit, and the shown one least. */
final class NotebookTabs extends HBox {
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

  private final OpenNotebooks notebooks;

  NotebookTabs(OpenNotebooks notebooks, Runnable create) {
    this.notebooks = notebooks;
    getStyleClass().add("notebook-tabs");
    setMinWidth(0);
    Hyperlink add = Nodes.explained(Nodes.link("+", create), "New notebook");
    Runnable fill =
        () -> {
          getChildren().setAll(notebooks.all().stream().map(this::tabOf).toList());
          getChildren().add(add);
        };
    notebooks.all().subscribe(fill);
    fill.run();
  }

  private Node tabOf(NotebookModel notebook) {
    Document document = notebook.document();
    Button name = Nodes.focusedOnlyByKeys(new Button());
    name.getStyleClass().setAll("tab-name");
    name.setMnemonicParsing(false);
    name.setMinWidth(0);
    name.setOnAction(_ -> notebooks.show(notebook));
    Hyperlink close = Nodes.link("", () -> notebooks.close(notebook));
    HBox tab = Nodes.styled(new HBox(name, close), "notebook-tab");
    tab.setOnMouseClicked(
        click -> {
          if (click.getButton() == MouseButton.MIDDLE) {
            notebooks.close(notebook);
          }
        });
    Nodes.whileShown(tab, document.file())
        .subscribe(
            file -> {
              name.setText(document.name().replaceFirst("\\.ipynb$", ""));
              name.setTooltip(new Tooltip(file.toString()));
              Nodes.explained(close, "Close " + document.name());
            });
    Nodes.whileShown(tab, document.state())
        .subscribe(state -> close.setText(state == Document.State.CHANGED ? "●" : "×"));
    Nodes.whileShown(tab, notebook.kernel().state())
        .subscribe(
            state ->
                name.setGraphic(
                    state == KernelState.BUSY
                        ? Nodes.styled(new Region(), "light", "busy")
                        : null));
    Nodes.whileShown(tab, notebooks.shown().map(notebook::equals))
        .subscribe(
            shown -> {
              tab.pseudoClassStateChanged(CHOSEN, shown);
              tab.setMinWidth(shown ? USE_PREF_SIZE : USE_COMPUTED_SIZE);
            });
    return tab;
  }
}
