package dev.kindling.workbench.picture;

import dev.kindling.visualizers.picture.Picture;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.output.FollowModel;
import dev.kindling.workbench.output.FollowModel.State;
import dev.kindling.workbench.output.Subject;
import java.nio.file.Path;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The way of the record that was clicked under a cell. */
public final class TrailView extends VBox {
  private final PictureCanvas picture;
  private final PictureTools tools;
  private final Label message = Nodes.label("", "muted");

  /** The view of a model. Pictures are offered to be saved in the folder. */
  public TrailView(FollowModel model, Studio studio, Supplier<Path> folder) {
    picture = new PictureCanvas(studio);
    tools = new PictureTools(picture, studio.services(), folder);
    Pointer.exploreOn(picture, null);
    message.setWrapText(true);
    HBox close = Nodes.styled(new HBox(Nodes.link("Close", model::close)), "picture-tools");
    var header = new HBox(message, Nodes.spacer(), tools, close);
    getStyleClass().addAll("figure", "trail");
    getChildren().addAll(Nodes.styled(header, "figure-header"), picture);
    model.state().subscribe(this::show);
  }

  private void show(State state) {
    message.setText(state instanceof State.Told(String text) ? text : "");
    if (state instanceof State.Found(Picture trail)) {
      picture.show(new Subject.Still(trail));
    } else {
      picture.clear();
    }
    Nodes.show(tools, state instanceof State.Found);
    Nodes.show(this, !(state instanceof State.Closed));
  }
}
