package dev.kindling.workbench.window;

import static java.util.Objects.requireNonNull;

import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.CompareModel;
import dev.kindling.workbench.model.Workbench;
import dev.kindling.workbench.picture.StillFigure;
import dev.kindling.workbench.picture.Studio;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The window of File, Compare Runs. It stays open beside the main one. */
final class CompareWindow {
  private final Studio studio;
  private final CompareModel model;
  private final Label message = Nodes.label("", "compare-message");
  private final StillFigure figure;

  CompareWindow(Workbench workbench, Studio studio) {
    this.studio = studio;
    model = workbench.compareRuns();

    figure = new StillFigure(studio, model::folder);
    message.setWrapText(true);
    model.state().subscribe(this::show);
  }

  /** Opens it, and returns at once. */
  void open(Window owner) {
    Node page = SideWindow.scrolling(Nodes.styled(new VBox(message, figure), "compare-page"));
    VBox.setVgrow(page, Priority.ALWAYS);
    var root = new VBox(choices(), page);
    root.getStylesheets()
        .add(requireNonNull(getClass().getResource("compare.css")).toExternalForm());
    SideWindow.open("Compare Runs", root, owner, studio, model::close);
  }

  private Node choices() {
    GridPane grid = Nodes.styled(new GridPane(), "compare-choices");
    addRow(grid, 0, "Before", model.before());
    addRow(grid, 1, "After", model.after());
    grid.add(button("Swap", model::swap), 3, 0, 1, 2);
    return grid;
  }

  private static void addRow(GridPane grid, int row, String name, CompareModel.Choice choice) {
    Label title = Nodes.label(name, "strong");
    title.setMinWidth(Region.USE_PREF_SIZE);
    Label path = Nodes.label("", "muted");
    path.textProperty().bind(choice.log().map(String::valueOf).orElse("Not chosen"));
    path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    GridPane.setHgrow(path, Priority.ALWAYS);
    Button choose = button("Choose…", choice::choose);
    choose.setAccessibleText("Choose the run " + name.toLowerCase(Locale.ROOT));
    grid.addRow(row, title, choose, path);
  }

  private static Button button(String text, Runnable action) {
    var button = new Button(text);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(_ -> action.run());
    return button;
  }

  private void show(CompareModel.State state) {
    switch (state) {
      case CompareModel.Waiting(String reason) -> message.setText(reason);
      case CompareModel.Refused(String reason) -> message.setText(reason);
      case CompareModel.Compared(var comparison) -> figure.show(comparison);
    }
    message.pseudoClassStateChanged(
        PseudoClass.getPseudoClass("refused"), state instanceof CompareModel.Refused);
    Nodes.show(message, !(state instanceof CompareModel.Compared));
    Nodes.show(figure, state instanceof CompareModel.Compared);
  }
}
