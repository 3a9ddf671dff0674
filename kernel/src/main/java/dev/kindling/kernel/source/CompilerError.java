package dev.kindling.kernel.source;

import java.util.Locale;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import jdk.jshell.Diag;

/**
 * One of javac's errors, as a cell or a program shows it.
 *
 * @param start a position in the code that was compiled, as is the end
 * @param message in Spark's names
 * @param engineMayLackIt whether it misses something in Spark's API, of which the engine has a part
 */
public record CompilerError(int start, int end, String message, boolean engineMayLackIt) {
  /** How many are worth showing at once. */
  public static final int MOST_SHOWN = 10;

  private static final Pattern MISSING_FROM_SPARK =
      Pattern.compile(
          "(?:location: (?:\\w+ |variable \\S+ of type )|^package )"
              + "(?:org\\.apache\\.spark|scala)\\b");

  private static final Pattern PACKAGE_PREFIX =
      Pattern.compile("\\b(?:java|scala|org\\.apache\\.spark)(?:\\.[a-z]+)*\\.(?=[A-Z])");

  /** Full names matter where two classes share a simple one, and are noise everywhere else. */
  public static String withShortNames(String message) {
    return message.contains("is ambiguous")
        ? message
        : PACKAGE_PREFIX.matcher(message).replaceAll("");
  }

  /** The message, with a way out if the engine may be at fault. */
  public String messageForCell() {
    return engineMayLackIt
        ? message + "\n  If Spark has this, the embedded engine does not yet: try %engine spark."
        : message;
  }

  /** An error in a snippet. */
  public static CompilerError of(Diag error, String code, Renamer renamer) {
    var span = new Span(error.getStartPosition(), error.getPosition(), error.getEndPosition());
    return span.in(code, error.getMessage(Locale.ROOT), renamer);
  }

  /** An error in a source file. */
  public static CompilerError of(Diagnostic<?> error, String code, Renamer renamer) {
    var span = new Span(error.getStartPosition(), error.getPosition(), error.getEndPosition());
    return span.in(code, error.getMessage(Locale.ROOT), renamer);
  }

  private record Span(long start, long focus, long end) {
    CompilerError in(String code, String said, Renamer renamer) {
      int from = Math.clamp(start, 0, code.length());
      int to = Math.clamp(end, from, code.length());
      int at = Math.clamp(focus, from, to);
      // In a chain of calls over several lines, the line that matters is the one javac points at.
      boolean startsOnThatLine = !code.substring(from, at).contains("\n");
      String message = renamer.restore(said);
      boolean mayLackIt = renamer.hasRenames() && MISSING_FROM_SPARK.matcher(message).find();
      return new CompilerError(startsOnThatLine ? from : at, to, message, mayLackIt);
    }
  }
}
