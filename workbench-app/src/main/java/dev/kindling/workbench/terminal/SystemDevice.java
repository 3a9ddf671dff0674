package dev.kindling.workbench.terminal;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jspecify.annotations.Nullable;

/** What the process's own streams are connected to. */
public final class SystemDevice implements Device {
  private @Nullable TerminalProvider provider;

  @Override
  public boolean isInteractive() {
    return isTerminal(SystemStream.Input) && isTerminal(SystemStream.Output);
  }

  @Override
  public int columns() {
    boolean canRedraw =
        !"dumb".equals(System.getenv("TERM"))
            && isTerminal(SystemStream.Output)
            && isTerminal(SystemStream.Error);
    return canRedraw ? Math.max(0, provider().systemStreamWidth(SystemStream.Error)) : 0;
  }

  private boolean isTerminal(SystemStream stream) {
    return provider().isSystemStream(stream);
  }

  /** Loading takes a moment, which a short run never spends. */
  private synchronized TerminalProvider provider() {
    if (provider == null) {
      try {
        provider = TerminalProvider.load("ffm");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return provider;
  }
}
