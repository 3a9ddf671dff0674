package dev.kindling.workbench.picture;

import dev.kindling.profile.model.Job;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.output.WhatIfModel;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;

/** The cluster and the price that are asked about, and the choice of jobs. */
final class WhatIfControls extends VBox {
  private final WhatIfModel model;
  private final Node price;
  private final CheckBox whole = new CheckBox();

  WhatIfControls(WhatIfModel model) {
    this.model = model;
    var row = new FieldRow();
    row.addField("Executors", "as run", model.executors());
    row.addField("Cores each", "as run", model.cores());
    price = row.addField("Price of a core-hour", "none", model.price());
    row.getChildren().add(whole);
    row.addProblem(model.problem());
    Nodes.focusedOnlyByKeys(whole);
    whole.selectedProperty().bindBidirectional(model.coversWhole());
    getChildren().add(row);
  }

  /** Offers what makes sense for this job. */
  void fit(Job job) {
    whole.setText(model.nameOfWhole());
    Nodes.show(whole, model.hasMoreThan(job));
    Nodes.show(price, job.ranOnSpark());
  }
}
