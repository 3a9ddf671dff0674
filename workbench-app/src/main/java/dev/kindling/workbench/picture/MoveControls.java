package dev.kindling.workbench.picture;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import atlantafx.base.controls.ProgressSliderSkin;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.visualizers.picture.RepartitionPicture;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.output.SliderModel;
import dev.kindling.workbench.output.SliderScale;
import dev.kindling.workbench.output.Subject;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The slider and the replay of repartition against coalesce. */
final class MoveControls extends HBox {
  private static final Duration REPLAY = Duration.seconds(1.8);

  private final PictureCanvas canvas;
  private final Slider slider = new Slider(0, 1, 0);
  private final Label value = Nodes.label("", "strong");
  private final Label hint = Nodes.label("", "muted");
  private final SliderModel model;
  private final Replay replay = new Replay();
  private @Nullable RepartitionPicture picture;
  private @Nullable String sliderId;
  private SliderScale scale = new SliderScale(1, 1);
  private int target;

  MoveControls(PictureCanvas canvas, BiFunction<String, Integer, CompletableFuture<Output>> slide) {
    this.canvas = canvas;
    model = new SliderModel(count -> slide.apply(requireNonNullElse(sliderId, ""), count));
    slider.setAccessibleText("Target partitions");
    slider.setSkin(new ProgressSliderSkin(slider));
    slider.getStyleClass().add("small");
    slider.valueProperty().subscribe((_, position) -> moved(scale.countAt(position.doubleValue())));
    slider.valueChangingProperty().subscribe(this::settle);
    model.busy().subscribe((_, _) -> settle());
    Label name = Nodes.label("Target partitions", "muted");
    name.setMinWidth(USE_PREF_SIZE);
    value.setMinWidth(USE_PREF_SIZE);
    getStyleClass().add("move-controls");
    getChildren()
        .addAll(
            name, slider, value, hint, Nodes.spacer(), Nodes.link("Replay", replay::playFromStart));
  }

  void show(RepartitionPicture next, @Nullable String nextSliderId) {
    if (nextSliderId == null || !nextSliderId.equals(sliderId)) {
      scale = new SliderScale(next.sizes().size(), next.target());
      slider.setBlockIncrement(scale.step());
    }
    picture = next;
    sliderId = nextSliderId;
    slider.setDisable(nextSliderId == null);
    replay.stop();
    canvas.show(new Subject.Moves(next, 1));
    settle();
  }

  private void moved(int count) {
    if (count != target) {
      aimAt(count);
      model.moveTo(count);
    }
  }

  private void aimAt(int count) {
    target = count;
    value.setText("%,d".formatted(count));
  }

  /** At rest the slider says what the picture shows, also after a move that failed. */
  private void settle() {
    hint.setText(sliderId == null ? "Run the cell to move it" : model.problem().get());
    if (picture != null && !model.busy().get() && !slider.isValueChanging()) {
      aimAt(picture.target());
      slider.setValue(scale.positionOf(target));
    }
  }

  private final class Replay extends Transition {
    Replay() {
      setCycleDuration(REPLAY);
      setInterpolator(Interpolator.LINEAR);
    }

    @Override
    protected void interpolate(double progress) {
      canvas.show(new Subject.Moves(requireNonNull(picture), progress));
    }
  }
}
