package dev.kindling.workbench.window;

import atlantafx.base.controls.Popover;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.KernelModel;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.Region;

/** Names the engine, and opens a form to change it. */
final class EngineButton extends Button {
  private final KernelModel kernel;

  EngineButton(KernelModel kernel) {
    this.kernel = kernel;
    getStyleClass().add("engine");
    setMnemonicParsing(false);
    textProperty().bind(kernel.description());
    setGraphic(Nodes.styled(new Region(), "arrow-down"));
    setContentDisplay(ContentDisplay.RIGHT);
    Nodes.focusedOnlyByKeys(this);
    setOnAction(_ -> open());
  }

  void open() {
    var popover = new Popover();
    popover.setContentNode(new EngineForm(kernel, popover::hide));
    popover.setDetachable(false);
    popover.setAnimated(false);
    popover.setArrowLocation(Popover.ArrowLocation.TOP_RIGHT);
    popover.show(this);
  }
}
