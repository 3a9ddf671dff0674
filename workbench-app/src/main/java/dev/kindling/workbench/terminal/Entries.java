package dev.kindling.workbench.terminal;

import dev.kindling.kernel.client.KernelSession;
import java.util.regex.Pattern;

/** Tells the REPL's own commands from cells, and whole cells from their beginnings. */
final class Entries {
  private static final Pattern COMMAND = Pattern.compile("\\s*+/\\p{Alpha}++\\s*+");

  private Entries() {}

  static boolean isCommand(String entry) {
    return COMMAND.matcher(entry).matches();
  }

  static boolean isWhole(String entry, KernelSession session) {
    return entry.isBlank() || isCommand(entry) || session.isComplete(entry).join();
  }
}
