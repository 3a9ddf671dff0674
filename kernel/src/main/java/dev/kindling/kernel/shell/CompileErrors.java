package dev.kindling.kernel.shell;

import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.JavaText;
import dev.kindling.kernel.source.Renamer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.VarSnippet;

/** Turns JShell's verdicts on snippets into marks in a cell. */
final class CompileErrors {
  private static final String NAME = "Compile error";
  private static final int MAX_MARKS = 10;

  /** It would name the class that JShell wrapped the snippet in, which JShell leaves blank. */
  private static final Pattern BLANK_LOCATION = Pattern.compile("\\n\\s*location: class\\s*$");

  private static final Pattern PACKAGE_PREFIX =
      Pattern.compile("\\b(?:java|scala|org\\.apache\\.spark)(?:\\.[a-z]+)*\\.(?=[A-Z])");

  private static final Pattern MISSING_FROM_SPARK =
      Pattern.compile(
          "(?:location: (?:\\w+ |variable \\S+ of type )|^package )org\\.apache\\.spark");

  private final JShell jshell;
  private final Renamer renamer;

  CompileErrors(JShell jshell, Renamer renamer) {
    this.jshell = jshell;
    this.renamer = renamer;
  }

  /** Fails if the compiler rejected the snippet, or it is a variable that could not be set. */
  void checkAccepted(CellText cell, Piece piece, Snippet snippet) throws CellFailure {
    if (jshell.status(snippet) == Snippet.Status.REJECTED) {
      List<Output.Mark> marks =
          jshell
              .diagnostics(snippet)
              .filter(Diag::isError)
              .limit(MAX_MARKS)
              .map(error -> mark(cell, piece, error))
              .distinct()
              .toList();
      throw marks.isEmpty()
          ? whole(cell, piece, "this is not valid Java")
          : CellFailure.marked(NAME, cell, marks);
    }
    if (snippet instanceof VarSnippet) {
      checkResolved(cell, piece, snippet);
    }
  }

  /**
   * Fails if a declaration still uses a name that nothing declares. JShell would wait for it in
   * silence.
   */
  void checkResolved(CellText cell, Piece piece, Snippet snippet) throws CellFailure {
    if (snippet instanceof DeclarationSnippet declaration
        && jshell.status(snippet).isActive()
        && jshell.status(snippet) != Snippet.Status.VALID) {
      Stream<Output.Mark> missing =
          jshell
              .unresolvedDependencies(declaration)
              .map(symbol -> markMissing(cell, piece, symbol));
      Stream<Output.Mark> others =
          jshell.diagnostics(snippet).filter(Diag::isError).map(error -> mark(cell, piece, error));
      List<Output.Mark> marks = Stream.concat(missing, others).limit(MAX_MARKS).toList();
      if (!marks.isEmpty()) {
        throw CellFailure.marked(NAME, cell, marks);
      }
    }
  }

  /** An error that covers a whole piece. */
  CellFailure whole(CellText cell, Piece piece, String message) {
    return CellFailure.marked(
        NAME, cell, List.of(mark(cell, piece, 0, piece.source().length(), message)));
  }

  /** A symbol reads like "variable total" or "method parse(String)". */
  private Output.Mark markMissing(CellText cell, Piece piece, String symbol) {
    String name = symbol.substring(symbol.indexOf(' ') + 1).split("\\(", 2)[0];
    Matcher use =
        Pattern.compile("\\b" + Pattern.quote(name) + "\\b")
            .matcher(JavaText.codeOnly(piece.source()));
    String message = "cannot find symbol: " + symbol;
    return use.find()
        ? mark(cell, piece, use.start(), use.end(), message)
        : mark(cell, piece, 0, piece.source().length(), message);
  }

  private Output.Mark mark(CellText cell, Piece piece, Diag error) {
    int length = piece.source().length();
    int start = Math.clamp(error.getStartPosition(), 0, length);
    int end = Math.clamp(error.getEndPosition(), start, length);
    int focus = Math.clamp(error.getPosition(), start, end);
    // In a chain of calls over several lines, the line that matters is the one javac points at.
    int focusLine = piece.source().lastIndexOf('\n', focus - 1);
    return mark(
        cell, piece, focusLine >= start ? focus : start, end, error.getMessage(Locale.ROOT));
  }

  private Output.Mark mark(CellText cell, Piece piece, int start, int end, String message) {
    String plain = BLANK_LOCATION.matcher(renamer.restore(message)).replaceAll("");
    // Full names matter where two classes share a simple one, and are noise everywhere else.
    String shown =
        plain.contains("is ambiguous") ? plain : PACKAGE_PREFIX.matcher(plain).replaceAll("");
    if (renamer.hasRenames() && MISSING_FROM_SPARK.matcher(plain).find()) {
      shown += "\n  If Spark has this, the embedded engine does not yet: try %engine spark.";
    }
    return cell.mark(
        cell.sourcePosition(piece.start() + start),
        cell.sourcePosition(piece.start() + end),
        shown);
  }
}
