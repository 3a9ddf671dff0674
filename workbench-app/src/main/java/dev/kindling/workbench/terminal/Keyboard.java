package dev.kindling.workbench.terminal;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The user's side of a terminal while a cell runs. */
public interface Keyboard {
  /** A line for {@code System.in}, or nothing at the end of input. It does not block. */
  CompletableFuture<Optional<String>> askForLine();

  /** Called again and again by the thread that waits for the cell. */
  default void attend() {}
}
