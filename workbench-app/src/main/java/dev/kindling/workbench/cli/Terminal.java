package dev.kindling.workbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;

/** Where a command writes. */
public record Terminal(PrintStream out, PrintStream err) {
  /** The process's own streams, in UTF-8 as notebooks are, whatever the locale. */
  public static Terminal standard() {
    return new Terminal(
        new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
  }
}
