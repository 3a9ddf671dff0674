package dev.kindling.workbench.jupyter;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Has the front end that sent a cell ask its user for the lines that the cell reads. */
final class InputRelay {
  private static final Duration GLANCE = Duration.ofMillis(20);

  /** What a console sends for Ctrl+D. */
  private static final String END_OF_INPUT = "\004";

  private final Channel stdin;
  private final Request cell;
  private final AtomicReference<@Nullable CompletableFuture<Optional<String>>> wanted =
      new AtomicReference<>();
  private CompletableFuture<Optional<String>> asked =
      CompletableFuture.completedFuture(Optional.empty());

  InputRelay(Channel stdin, Request cell) {
    this.stdin = stdin;
    this.cell = cell;
  }

  /** Any thread may call this. */
  CompletableFuture<Optional<String>> askForLine() {
    if (!cell.flag("allow_stdin", false)) {
      return CompletableFuture.completedFuture(Optional.empty());
    }
    var line = new CompletableFuture<Optional<String>>();
    wanted.set(line);
    return line;
  }

  /** Passes on a question or its answer, after the outputs that lead up to the question. */
  void attend(Runnable relayOutputs) {
    CompletableFuture<Optional<String>> line = wanted.getAndSet(null);
    relayOutputs.run();
    if (line != null) {
      dropLateAnswers();
      asked = line;
      stdin.sendBack(cell, "input_request", Map.of("prompt", "", "password", false));
    }
    if (!asked.isDone()) {
      stdin.receive(GLANCE).ifPresent(reply -> asked.complete(lineIn(reply)));
    }
  }

  private void dropLateAnswers() {
    while (stdin.receive(Duration.ZERO).isPresent()) {
      // It was meant for a cell that has been stopped.
    }
  }

  private static Optional<String> lineIn(Request reply) {
    return reply.content().path("value").stringValueOpt().filter(it -> !it.equals(END_OF_INPUT));
  }
}
