package dev.kindling.workbench.terminal;

import dev.kindling.kernel.client.KernelSession;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jline.keymap.KeyMap;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/** A prompt with editing, history and completion, for a person at a terminal. */
final class EditingPrompt implements Prompt {
  private static final String PROMPT = "kindling> ";
  private static final String CONTINUATION = "     ...> ";
  private static final int CONTROL_C = 3;

  private final Terminal terminal;
  private final KernelSession session;
  private final Screen screen;
  private final CellSyntax syntax;
  private final LineReader reader;
  private final StringBuilder typedAhead = new StringBuilder();
  private final AtomicReference<@Nullable CompletableFuture<Optional<String>>> wanted =
      new AtomicReference<>();

  EditingPrompt(Terminal terminal, KernelSession session, Screen screen, Optional<Path> history) {
    this.terminal = terminal;
    this.session = session;
    this.screen = screen;
    syntax = new CellSyntax(session);
    reader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(syntax)
            .completer(syntax)
            .highlighter(syntax)
            .variable(LineReader.SECONDARY_PROMPT_PATTERN, CONTINUATION)
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .option(LineReader.Option.HISTORY_REDUCE_BLANKS, false)
            .option(LineReader.Option.COMPLETE_MATCHER_TYPO, false)
            .build();
    history.ifPresent(file -> reader.setVariable(LineReader.HISTORY_FILE, file));
    takeControlCAsKey();
  }

  /** As a signal it would reach the kernel's process too, and cost the variables. */
  private void takeControlCAsKey() {
    terminal.enterRawMode();
    Attributes attributes = terminal.getAttributes();
    attributes.setLocalFlag(Attributes.LocalFlag.ISIG, false);
    terminal.setAttributes(attributes);
    var interrupt = new Reference(LineReader.INTERRUPT);
    reader.getKeyMaps().values().forEach(keys -> keys.bind(interrupt, KeyMap.ctrl('C')));
  }

  @Override
  public Optional<String> nextEntry() {
    try {
      return read(PROMPT, false);
    } catch (UserInterruptException cleared) {
      return Optional.of("");
    }
  }

  @Override
  public CompletableFuture<Optional<String>> askForLine() {
    var line = new CompletableFuture<Optional<String>>();
    wanted.set(line);
    return line;
  }

  @Override
  public void attend() {
    CompletableFuture<Optional<String>> line = wanted.getAndSet(null);
    if (line == null) {
      takeKeys();
    } else if (!line.isDone()) {
      answer(line);
    }
  }

  private void takeKeys() {
    try {
      for (int key = terminal.reader().read(1); key >= 0; key = terminal.reader().read(1)) {
        if (key == CONTROL_C) {
          typedAhead.setLength(0);
          session.stop();
        } else {
          typedAhead.append((char) key);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads on a thread of its own, which can be interrupted if the cell ends first. */
  private void answer(CompletableFuture<Optional<String>> line) {
    Thread reading = Thread.ofPlatform().daemon().start(() -> readInto(line));
    var _ = line.exceptionally(_ -> interrupt(reading));
    try {
      reading.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static Optional<String> interrupt(Thread reading) {
    reading.interrupt();
    return Optional.empty();
  }

  private void readInto(CompletableFuture<Optional<String>> line) {
    // The editor draws whole lines, so it takes over the question that the cell has printed.
    String question = screen.handOverLine().replace("%", "%%");
    terminal.writer().print('\r');
    try {
      line.complete(read(question, true));
    } catch (UserInterruptException stopped) {
      session.stop();
    }
  }

  private Optional<String> read(String prompt, boolean plainText) {
    syntax.expectPlainText(plainText);
    // What a cell asks for may be a password.
    reader.setVariable(LineReader.DISABLE_HISTORY, plainText);
    reader.runMacro(typedAhead.toString());
    typedAhead.setLength(0);
    try {
      return Optional.of(reader.readLine(prompt));
    } catch (EndOfFileException end) {
      return Optional.empty();
    }
  }
}
