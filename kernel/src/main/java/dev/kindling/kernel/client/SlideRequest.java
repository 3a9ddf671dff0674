package dev.kindling.kernel.client;

import dev.kindling.kernel.io.PictureBundle;
import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.message.TableTask;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.setup.Setup;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Asks the kernel to draw a picture again for a new position of its slider. */
final class SlideRequest implements Request {
  private final Content.CommMsg move;
  private final CompletableFuture<Output> done = new CompletableFuture<>();
  private Output answer = Output.Failure.of("Stopped", "The picture was not drawn again.");

  SlideRequest(String sliderId, int value, @Nullable TableTask task) {
    move = new Content.CommMsg(sliderId, value, task);
  }

  CompletableFuture<Output> done() {
    return done;
  }

  @Override
  public Content start(Setup present) {
    return move;
  }

  @Override
  public void receive(Content content) {
    if (content instanceof Content.DisplayData display) {
      PictureBundle.read(display.data())
          .ifPresent(picture -> answer = new Output.Display(picture, move.commId()));
    } else if (content instanceof Content.Error error) {
      answer = error.toFailure();
    }
  }

  @Override
  public boolean finish() {
    done.complete(answer);
    return true;
  }

  @Override
  public void abandon(Output.Failure reason) {
    done.complete(reason);
  }

  @Override
  public void skip() {
    done.complete(answer);
  }
}
