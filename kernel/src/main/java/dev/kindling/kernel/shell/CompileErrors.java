package dev.kindling.kernel.shell;

import dev.kindling.kernel.magic.KnownMagic;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.CompilerError;
import dev.kindling.kernel.source.Renamer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.VarSnippet;

/** Turns JShell's verdicts on snippets into marks in a cell. */
final class CompileErrors {
  private static final String NAME = CellFailure.COMPILE_ERROR;

  /** It would name the class that JShell wrapped the snippet in, which JShell leaves blank. */
  private static final Pattern BLANK_LOCATION = Pattern.compile("\\n\\s*location: class\\s*$");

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
              .limit(CompilerError.MOST_SHOWN)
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
      List<Output.Mark> marks =
          Stream.concat(missing, others).limit(CompilerError.MOST_SHOWN).toList();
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
    String message = "cannot find symbol: " + symbol;
    return piece
        .firstUseOf(name)
        .map(use -> mark(cell, piece, use.start(), use.end(), message))
        .orElseGet(() -> mark(cell, piece, 0, piece.source().length(), message));
  }

  private Output.Mark mark(CellText cell, Piece piece, Diag diagnostic) {
    CompilerError error = CompilerError.of(diagnostic, piece.source(), renamer);
    String message =
        KnownMagic.complaintAt(piece.source(), error.start()).orElseGet(error::messageForCell);
    return mark(cell, piece, error.start(), error.end(), message);
  }

  private Output.Mark mark(CellText cell, Piece piece, int start, int end, String message) {
    String plain = BLANK_LOCATION.matcher(renamer.restore(message)).replaceAll("");

    return cell.mark(
        cell.sourcePosition(piece.start() + start),
        cell.sourcePosition(piece.start() + end),
        CompilerError.withShortNames(plain));
  }
}
