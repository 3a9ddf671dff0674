package dev.kindling.workbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.workbench.terminal.Device;
import dev.kindling.workbench.terminal.Screen;
import dev.kindling.workbench.terminal.SystemDevice;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;

/** Where a command reads and writes. */
public record Terminal(InputStream in, PrintStream out, PrintStream err, Device device) {
  /** Pipes, with nothing to read. */
  public Terminal(PrintStream out, PrintStream err) {
    this(InputStream.nullInputStream(), out, err, Device.PIPES);
  }

  /** The process's own streams, in UTF-8 as notebooks are, whatever the locale. */
  public static Terminal standard() {
    return new Terminal(
        System.in,
        new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        new SystemDevice());
  }

  Screen screen() {
    return new Screen(out, err, device);
  }
}
