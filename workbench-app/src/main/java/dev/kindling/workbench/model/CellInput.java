package dev.kindling.workbench.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What the user types for a running cell that reads {@code System.in}. They may type ahead. */
public final class CellInput {
  private final CellModel cell;
  private final Deque<Optional<String>> typedAhead = new ArrayDeque<>();
  private final ObjectProperty<@Nullable CompletableFuture<Optional<String>>> awaited =
      new SimpleObjectProperty<>();

  CellInput(CellModel cell) {
    this.cell = cell;
  }

  public CellModel cell() {
    return cell;
  }

  /** Whether the cell waits for a line at this moment. */
  public ObservableValue<Boolean> isAwaited() {
    return awaited.isNotNull();
  }

  /** Gives the cell a line, or nothing to end its input. */
  public void send(Optional<String> line) {
    CompletableFuture<Optional<String>> answer = awaited.get();
    awaited.set(null);
    if (answer == null || !answer.complete(line)) {
      typedAhead.add(line);
    }
  }

  void ask(CompletableFuture<Optional<String>> answer) {
    if (typedAhead.isEmpty()) {
      awaited.set(answer);
    } else {
      answer.complete(typedAhead.remove());
    }
  }
}
