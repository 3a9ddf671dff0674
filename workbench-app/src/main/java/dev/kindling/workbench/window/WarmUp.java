package dev.kindling.workbench.window;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.io.Json;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.model.ProfileFold;
import dev.kindling.visualizers.Drawings;
import dev.kindling.visualizers.Rehearsal;
import dev.kindling.visualizers.drawing.Drawing;
import dev.kindling.visualizers.facts.JobFacts;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.visualizers.style.Theme;
import dev.kindling.workbench.output.Arrangement;
import dev.kindling.workbench.output.JobsModel;
import dev.kindling.workbench.picture.Studio;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.canvas.Canvas;
import org.jfree.fx.FXGraphics2D;

/** Loads what the first job's pictures need, while the user is still reading. */
final class WarmUp {
  /** Enough for the JIT to compile the reading of events, which can come by the thousand. */
  private static final int ROUNDS = 200;

  private WarmUp() {}

  static void start(Studio studio) {
    studio.layout().execute(WarmUp::run);
  }

  private static void run() {
    String json = Json.MAPPER.writeValueAsString(Rehearsal.events().toArray(Event[]::new));
    List<Drawing> drawings = Drawings.warmUp();
    Platform.runLater(() -> drawings.forEach(WarmUp::render));
    var model = new JobsModel();
    model.state().subscribe((_, state) -> describe(requireNonNull(state)));
    for (int round = 0; round < ROUNDS; round++) {
      var fold = new ProfileFold();
      Stream.of(Json.MAPPER.readValue(json, Event[].class)).forEach(fold);
      var display = new Output.Display(JobsPicture.of(fold.snapshot().jobs()), null);
      model.show(Arrangement.of(List.of(new Output.Result(""), display)).jobs());
    }
  }

  private static void describe(JobsModel.State state) {
    JobFacts.summary(state.job());
    JobFacts.shuffledRecords(state.picture().jobs());
    state.subject().draw(Theme.LIGHT, Drawings.MIN_WIDTH);
  }

  private static void render(Drawing drawing) {
    var canvas = new Canvas(drawing.width(), drawing.height());
    drawing.paint(new FXGraphics2D(canvas.getGraphicsContext2D()));
    canvas.snapshot(_ -> null, null, null);
  }
}
