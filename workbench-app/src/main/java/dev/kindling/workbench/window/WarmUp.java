package dev.kindling.workbench.window;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.message.Message;
import dev.kindling.kernel.message.MessageCodec;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.model.ProfileFold;
import dev.kindling.visualizers.Drawings;
import dev.kindling.visualizers.Rehearsal;
import dev.kindling.visualizers.drawing.Drawing;
import dev.kindling.visualizers.facts.JobFacts;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.visualizers.style.Theme;
import dev.kindling.workbench.output.Arrangement;
import dev.kindling.workbench.output.JobsModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.canvas.Canvas;
import org.jfree.fx.FXGraphics2D;

/** Takes an invented job along a real one's way to the screen, while the user is still reading. */
final class WarmUp {
  /** Enough for the JIT to compile the reading of events, which can come by the thousand. */
  private static final int ROUNDS = 200;

  private final JobsModel model = new JobsModel();

  private WarmUp() {}

  static void start() {
    Thread.ofPlatform().daemon().name("warm-up").start(new WarmUp()::run);
  }

  private void run() {
    List<Drawing> drawings = Drawings.warmUp();
    Platform.runLater(() -> drawings.forEach(WarmUp::render));
    model.state().subscribe((_, state) -> describe(requireNonNull(state)));
    var events = new Content.EngineEvents(Rehearsal.events(), false);
    byte[] message = MessageCodec.encode(new Message("", "", events));
    try {
      for (int round = 0; round < ROUNDS; round++) {
        MessageCodec.decode(new ByteArrayInputStream(message), this::receive, _ -> {});
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void receive(Message message) {
    var fold = new ProfileFold();
    ((Content.EngineEvents) message.content()).events().forEach(fold);
    var display = new Output.Display(new JobsPicture(fold.snapshot().jobs(), 0), null);
    model.show(Arrangement.of(List.of(new Output.Result(""), display)).jobs());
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
