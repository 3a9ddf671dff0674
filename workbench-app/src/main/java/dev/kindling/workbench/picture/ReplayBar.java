package dev.kindling.workbench.picture;

import dev.kindling.profile.model.Job;
import dev.kindling.profile.replay.Replay;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.output.ReplayModel;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Above a job's picture, the place of its replay's controls. It is empty in any other aspect. */
final class ReplayBar extends VBox {
  private final PictureCanvas picture;
  private final Studio studio;
  private @Nullable Job job;

  ReplayBar(PictureCanvas picture, Studio studio) {
    this.picture = picture;
    this.studio = studio;
  }

  /** Takes the picture over for a job that has ended, once that has been taken apart. */
  void replay(Job ended) {
    if (!ended.equals(job)) {
      clear();
      job = ended;
      var _ =
          CompletableFuture.supplyAsync(() -> new Replay(ended), studio.layout())
              .thenAcceptAsync(this::offer, Platform::runLater);
    }
  }

  /** Says that the job has yet to end. */
  void await() {
    clear();
    getChildren()
        .add(
            Nodes.label("The replay is ready when the job has ended.", "muted", "replay-controls"));
  }

  void clear() {
    if (isFocusWithin()) {
      // Left to itself the focus would go on to an editor, where the next key would change code.
      page().ifPresent(Parent::requestFocus);
    }
    getChildren().clear();
    job = null;
  }

  private Optional<Parent> page() {
    return Stream.iterate(getParent(), Objects::nonNull, Parent::getParent)
        .filter(parent -> parent instanceof ScrollPane || parent.getStyleClass().contains("page"))
        .findFirst();
  }

  private void offer(Replay replay) {
    if (replay.job().equals(job)) {
      var controls = new ReplayControls(new ReplayModel(replay), picture::show);
      getChildren().setAll(controls);
      if (page().filter(Parent::isFocused).isPresent()) {
        controls.takeKeys();
      }
    }
  }
}
