package dev.kindling.workbench.cells;

import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.controls.Stopwatch;
import dev.kindling.workbench.model.CellModel;
import dev.kindling.workbench.model.Standing;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Left of a cell: its run's number, and how that run stands. Cells are dragged by it. */
final class Gutter extends VBox {
  private static final PseudoClass WORKING = PseudoClass.getPseudoClass("working");
  private static final PseudoClass DATED = PseudoClass.getPseudoClass("dated");

  private final CellModel cell;
  private final Label prompt = Nodes.label("", "prompt");
  private final Stopwatch status = Nodes.styled(new Stopwatch(), "run-status");

  Gutter(CellModel cell) {
    this.cell = cell;
    getStyleClass().add("gutter");
    getChildren().addAll(prompt, status);
  }

  void refresh() {
    CellModel.Activity activity = cell.activity().getValue();
    Standing standing = cell.standing().getValue();
    prompt.setText(cell.prompt());
    pseudoClassStateChanged(WORKING, activity != CellModel.Activity.IDLE);
    pseudoClassStateChanged(DATED, standing.isStale() || cell.isEditedSinceRun());
    switch (activity) {
      case QUEUED -> status.say("waits");
      case RUNNING -> status.runFrom(standing.started());
      case IDLE -> status.say(verdictOn(standing));
    }
  }

  /** The same in words, for a screen reader. */
  String description() {
    return (prompt.getText() + " " + status.getText()).strip();
  }

  private String verdictOn(Standing standing) {
    if (!cell.isCode()) {
      return "";
    }
    if (cell.isEditedSinceRun()) {
      return "edited";
    }
    if (standing.isStale()) {
      return "stale";
    }
    return standing.took() == null ? "" : Stopwatch.brief(standing.took());
  }
}
