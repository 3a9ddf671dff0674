package dev.kindling.workbench.output;

import dev.kindling.kernel.notebook.Output;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** Sends a slider's moves to the kernel: one at a time, and of those that wait only the last. */
public final class SliderModel {
  private final IntFunction<CompletableFuture<Output>> redraw;
  private final StringProperty problem = new SimpleStringProperty("");
  private final BooleanProperty busy = new SimpleBooleanProperty();
  private int wanted;

  /**
   * Makes a model.
   *
   * @param redraw runs the picture again, and answers on the UI thread
   */
  public SliderModel(IntFunction<CompletableFuture<Output>> redraw) {
    this.redraw = redraw;
  }

  /** Why the last move gave no picture; empty if it gave one. */
  public ReadOnlyStringProperty problem() {
    return problem;
  }

  /** Whether the picture has yet to catch up with the slider. */
  public ReadOnlyBooleanProperty busy() {
    return busy;
  }

  /** Asks for the picture at a value. */
  public void moveTo(int value) {
    wanted = value;
    if (!busy.get()) {
      busy.set(true);
      send(value);
    }
  }

  private void send(int value) {
    var _ = redraw.apply(value).thenAccept(answer -> receive(value, answer));
  }

  private void receive(int value, Output answer) {
    problem.set(answer instanceof Output.Failure failure ? failure.message() : "");
    if (wanted != value && answer instanceof Output.Display) {
      send(wanted);
    } else {
      busy.set(false);
    }
  }
}
