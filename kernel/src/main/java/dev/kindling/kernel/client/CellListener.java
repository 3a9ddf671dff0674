package dev.kindling.kernel.client;

import dev.kindling.kernel.notebook.Output;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Follows one run of a cell, on the session's own thread. */
public interface CellListener {
  /**
   * Gives the run as it now stands: when it starts, with each output or batch of events, and last
   * when it ends.
   */
  default void changed(CellRun run) {}

  /** Gives each piece of printed text and the last expression's value, with nothing cut. */
  default void printed(Output.Printed text) {}

  /**
   * The cell reads {@code System.in}. Gives a line without its end, or nothing for the end of
   * input. It must not block. The future is cancelled if the cell ends first.
   */
  default CompletableFuture<Optional<String>> askForLine() {
    return CompletableFuture.completedFuture(Optional.empty());
  }
}
