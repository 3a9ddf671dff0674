package dev.kindling.workbench.terminal;

import java.io.Console;
import java.io.IOException;
import java.util.Optional;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** What the process's own streams are connected to. */
public final class SystemDevice implements Device {
  /** Loaded at first use. That takes a moment, which a short or piped run never spends. */
  private static final class Native {
    static final Optional<TerminalProvider> PROVIDER = load();

    private static Optional<TerminalProvider> load() {
      try {
        return Optional.of(TerminalProvider.load("ffm"));
      } catch (IOException notOnThisSystem) {
        return Optional.empty();
      }
    }
  }

  @Override
  @SuppressWarnings("SystemConsoleNull") // JDK 25 gives null again.
  public boolean isInteractive() {
    Console console = System.console();
    return console != null && console.isTerminal();
  }

  @Override
  public int columns() {
    if (!isInteractive() || "dumb".equals(System.getenv("TERM"))) {
      return 0;
    }
    return Native.PROVIDER
        .filter(provider -> provider.isSystemStream(SystemStream.Error))
        .map(provider -> Math.max(0, provider.systemStreamWidth(SystemStream.Error)))
        .orElse(0);
  }
}
