package dev.kindling.workbench.output;

import dev.kindling.kernel.notebook.Output;
import dev.kindling.visualizers.picture.Picture;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The record that was last clicked under a cell, and the kernel's answer. It is not saved. */
public final class FollowModel {
  private final BiFunction<String, Integer, CompletableFuture<Output>> ask;
  private final ObjectProperty<State> state = new SimpleObjectProperty<>(new State.Closed());
  private int turn;

  /** What there is to show. */
  public sealed interface State {
    /** Nothing. */
    record Closed() implements State {}

    /** That the kernel is at work, or why it has no trail. */
    record Told(String message) implements State {}

    /** The record's way. */
    record Found(Picture trail) implements State {}
  }

  /**
   * Makes a model.
   *
   * @param ask follows a record, by its output's id and its number there, and answers on the UI
   *     thread
   */
  public FollowModel(BiFunction<String, Integer, CompletableFuture<Output>> ask) {
    this.ask = ask;
  }

  public ReadOnlyObjectProperty<State> state() {
    return state;
  }

  /** Asks for a record's trail. An output that was read from a file has no id. */
  public void follow(@Nullable String outputId, int record) {
    int own = ++turn;
    if (outputId == null) {
      state.set(new State.Told("Run this cell again to follow its records."));
      return;
    }
    state.set(new State.Told("Following the record…"));
    var _ =
        ask.apply(outputId, record)
            .thenAccept(
                answer -> {
                  if (own == turn) {
                    state.set(stateAfter(answer));
                  }
                });
  }

  /** Shows nothing, not even an answer that is still to come. */
  public void close() {
    turn++;
    state.set(new State.Closed());
  }

  private static State stateAfter(Output answer) {
    return switch (answer) {
      case Output.Display display -> new State.Found(display.picture());
      case Output.Failure failure -> new State.Told(failure.message());
      default -> new State.Closed();
    };
  }
}
