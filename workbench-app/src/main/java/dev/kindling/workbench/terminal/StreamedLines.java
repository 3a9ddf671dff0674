package dev.kindling.workbench.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** A stream's lines. Nothing is read before a line is asked for, and no line is lost. */
public final class StreamedLines implements Keyboard {
  private final BufferedReader reader;
  private final Executor thread = Executors.newSingleThreadExecutor(Thread.ofVirtual().factory());

  /** What came after its asker had given up. */
  private final Queue<String> unclaimed = new ArrayDeque<>();

  /** The lines of a stream in UTF-8. */
  public StreamedLines(InputStream in) {
    reader = new BufferedReader(new InputStreamReader(in, UTF_8));
  }

  @Override
  public CompletableFuture<Optional<String>> askForLine() {
    var asked = new CompletableFuture<Optional<String>>();
    thread.execute(() -> answer(asked));
    return asked;
  }

  private void answer(CompletableFuture<Optional<String>> asked) {
    Optional<String> line = Optional.ofNullable(unclaimed.poll()).or(this::read);
    if (!asked.complete(line)) {
      line.ifPresent(unclaimed::add);
    }
  }

  private Optional<String> read() {
    try {
      return Optional.ofNullable(reader.readLine());
    } catch (IOException closed) {
      return Optional.empty();
    }
  }
}
