package dev.kindling.workbench.picture;

import dev.kindling.visualizers.picture.PlanMoment;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.controls.TabStrip;
import dev.kindling.workbench.output.PlanModel;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The four stages of a query, and the steps through its optimizer's rules. */
final class PlanControls extends HBox {
  private final PlanModel model;
  private final TabStrip<PlanMoment.Stage> stages;
  private final Label position = Nodes.label("", "muted", "rule-position");
  private final HBox stepper;

  PlanControls(PlanModel model) {
    this.model = model;
    stages = new TabStrip<>(model::pick);
    stages.add("Parsed", PlanMoment.Stage.PARSED);
    stages.add("Analyzed", PlanMoment.Stage.ANALYZED);
    stages.add("Optimized", PlanMoment.Stage.OPTIMIZED);
    stages.add("Physical", PlanMoment.Stage.PHYSICAL);
    Hyperlink back = Nodes.link("‹ Back", () -> model.step(-1));
    Hyperlink on = Nodes.link("Next rule ›", () -> model.step(1));
    stepper = Nodes.styled(new HBox(back, position, on), "stepper");
    getStyleClass().add("plan-controls");
    getChildren().addAll(stages, stepper);
    model.rules().subscribe(this::refresh);
    model.moment().subscribe(this::refresh);
    refresh();
  }

  private void refresh() {
    stages.choose(model.moment().getValue().stage());
    position.setText(model.position());
    Nodes.show(stepper, model.rules().get() > 0);
  }
}
