package dev.kindling.workbench.terminal;

import dev.kindling.kernel.client.KernelSession;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Cuts piped text into cells. A cell that reads {@code System.in} gets the lines after it. */
final class PipedPrompt implements Prompt {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final StreamedLines lines;
  private final KernelSession session;

  PipedPrompt(InputStream in, KernelSession session) {
    lines = new StreamedLines(in);
    this.session = session;
  }

  @Override
  public Optional<String> nextEntry() {
    return askForLine().join().map(this::entryFrom);
  }

  private String entryFrom(String first) {
    String entry = first.startsWith(BYTE_ORDER_MARK) ? first.substring(1) : first;
    while (!Entries.isWhole(entry, session)) {
      Optional<String> next = askForLine().join();
      if (next.isEmpty()) {
        break;
      }
      entry = String.join("\n", entry, next.get());
    }
    return entry;
  }

  @Override
  public CompletableFuture<Optional<String>> askForLine() {
    return lines.askForLine();
  }
}
