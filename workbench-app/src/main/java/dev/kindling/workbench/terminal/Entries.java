package dev.kindling.workbench.terminal;

import dev.kindling.kernel.client.KernelSession;
import dev.kindling.kernel.magic.SqlCell;
import dev.kindling.kernel.magic.SqlText;
import java.util.List;
import java.util.regex.Pattern;

/** Tells the REPL's own commands from cells, and whole cells from their beginnings. */
public final class Entries {
  private static final Pattern COMMAND = Pattern.compile("\\s*+/\\p{Alpha}++\\s*+");

  private Entries() {}

  static boolean isCommand(String entry) {
    return COMMAND.matcher(entry).matches();
  }

  /** Whether a prompt should run what it has, or else read on. */
  public static boolean isWhole(String entry, KernelSession session) {
    if (entry.isBlank() || isCommand(entry)) {
      return true;
    }
    return SqlCell.of(entry)
        .map(Entries::isEnded)
        .orElseGet(() -> session.isComplete(entry).join());
  }

  /** Almost any line of SQL could be its last, so it takes a semicolon or an empty line. */
  private static boolean isEnded(SqlCell sql) {
    List<SqlText.Token> words =
        sql.tokens().stream().filter(token -> token.kind() != SqlText.Kind.COMMENT).toList();
    return sql.source().endsWith("\n") || (!words.isEmpty() && words.getLast().is(";"));
  }
}
