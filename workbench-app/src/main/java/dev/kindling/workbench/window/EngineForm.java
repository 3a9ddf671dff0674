package dev.kindling.workbench.window;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.profile.model.ExecutorLoad;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.KernelModel;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Chooses between the engines: the embedded one with its shape, or Spark with its master. */
final class EngineForm extends VBox {
  private static final String NEW_KERNEL = "Starts a new kernel";

  private final KernelModel kernel;
  private final EngineChoice present;
  private final Optional<ShapeFields> shape;
  private final TextField master = new TextField();
  private final ToggleButton spark = Nodes.styled(new ToggleButton("Apache Spark"), "right-pill");
  private final Label cost = Nodes.label("", "muted");

  EngineForm(KernelModel kernel, Runnable close) {
    this.kernel = kernel;
    present = kernel.engine().getValue();
    List<ExecutorLoad> executors = kernel.cluster().getValue().living();
    shape =
        present.spark() || executors.isEmpty()
            ? Optional.empty()
            : Optional.of(new ShapeFields(executors));
    Node embeddedPage =
        shape.isPresent()
            ? shape.get()
            : hint("Answers in milliseconds, and measures keys and every operator.");
    Node sparkPage = sparkPage();
    var pages = new StackPane(embeddedPage, sparkPage);
    pages.setAlignment(Pos.TOP_LEFT);
    Button apply = Nodes.styled(new Button("Apply"), "accent");
    apply.setDefaultButton(true);
    apply.setOnAction(
        _ -> {
          close.run();
          apply();
        });
    getStyleClass().add("engine-form");
    getChildren()
        .addAll(choice(), pages, Nodes.styled(new HBox(cost, Nodes.spacer(), apply), "last-row"));
    spark
        .selectedProperty()
        .subscribe(
            onSpark -> {
              sparkPage.setVisible(onSpark);
              embeddedPage.setVisible(!onSpark);
              cost.setText(onSpark || present.spark() ? NEW_KERNEL : "Drops cached data");
            });
  }

  private Node choice() {
    ToggleButton embedded = Nodes.styled(new ToggleButton("Embedded"), "left-pill");
    var group = new ToggleGroup();
    group.getToggles().addAll(embedded, spark);
    group.selectToggle(present.spark() ? spark : embedded);
    // A second click would leave neither chosen.
    group
        .selectedToggleProperty()
        .subscribe((before, now) -> group.selectToggle(requireNonNullElse(now, before)));
    return new HBox(embedded, spark);
  }

  private Node sparkPage() {
    master.setText(requireNonNullElse(present.master(), ""));
    master.setPromptText("local[4]");
    master.setAccessibleText("Master");
    Label hint =
        hint(
            "Such as local[4], spark://HOST:7077 or yarn. Spark is downloaded on first use, unless"
                + " SPARK_HOME is set.");
    return Nodes.styled(new VBox(new Label("Master"), master, hint), "spark-page");
  }

  private void apply() {
    if (spark.isSelected()) {
      kernel.useEngine("spark " + master.getText());
    } else {
      shape.ifPresentOrElse(fields -> fields.applyTo(kernel), () -> kernel.useEngine("embedded"));
    }
  }

  private static Label hint(String text) {
    return Nodes.paragraph(text, "muted");
  }
}
