package dev.kindling.workbench.controls;

import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;

/** A label that counts the time since a start, for as long as it is in a window. */
public final class Stopwatch extends Label {
  private final Timeline ticks =
      new Timeline(new KeyFrame(javafx.util.Duration.millis(250), _ -> tick()));
  private @Nullable Instant start;

  /** An empty label. */
  public Stopwatch() {
    ticks.setCycleCount(Animation.INDEFINITE);
    sceneProperty().subscribe(this::tick);
  }

  /** A time in few characters: "84 ms", "2.5 s", "3:07". */
  public static String brief(Duration time) {
    long millis = time.toMillis();
    if (millis < 1_000) {
      return millis + " ms";
    }
    return millis < 59_950
        ? String.format(Locale.ROOT, "%.1f s", millis / 1e3)
        : String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
  }

  /** Counts from this moment. */
  public void runFrom(Instant moment) {
    start = moment;
    tick();
  }

  /** Stops, and says this. */
  public void say(String text) {
    start = null;
    setText(text);
    tick();
  }

  private void tick() {
    if (start == null || getScene() == null) {
      ticks.stop();
    } else {
      long seconds = Duration.between(start, Instant.now()).toSeconds();
      setText(seconds < 60 ? seconds + " s" : brief(Duration.ofSeconds(seconds)));
      ticks.play();
    }
  }
}
