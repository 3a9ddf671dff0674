package dev.kindling.kernel.shell;

import dev.kindling.kernel.assist.Completion;
import dev.kindling.kernel.assist.Completions;
import dev.kindling.kernel.source.CellText;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.Suggestion;

/** Suggests what could follow the cursor in a cell that may never have run. */
final class Completer {
  private static final int MAX_MATCHES = 200;
  private static final Pattern TYPE_DECLARATION =
      Pattern.compile("(?:(?:public|final|static)\\s+)*(?=(?:class|record|enum|interface)\\s)");

  private final SourceCodeAnalysis analysis;

  Completer(SourceCodeAnalysis analysis) {
    this.analysis = analysis;
  }

  /** The cell ends at the cursor. */
  Completions complete(CellText cell) {
    String java = cell.java();
    List<Piece> finished = Piece.split(java, analysis).stream().filter(Piece::isFinished).toList();
    int start =
        finished.isEmpty() ? 0 : finished.getLast().start() + finished.getLast().source().length();
    String context = declarationsOf(finished);
    String typed = java.substring(Math.min(start, java.length()));
    // As the start of a block, the cell's earlier declarations are in scope without being run.
    String input =
        context.isEmpty() || typed.strip().startsWith("import ") ? typed : "{" + context + typed;

    int[] anchor = {input.length()};
    List<Completion> matches =
        analysis.completionSuggestions(input, input.length(), anchor).stream()
            .sorted(Comparator.comparing(suggestion -> !suggestion.matchesType()))
            .map(Suggestion::continuation)
            .filter(match -> !match.contains("$"))
            .map(
                match ->
                    new Completion(
                        match.replaceAll("[().]", ""),
                        match.contains("(") ? Completion.Kind.METHOD : Completion.Kind.OTHER,
                        ""))
            .distinct()
            .limit(MAX_MATCHES)
            .toList();
    int cursor = cell.sourcePosition(java.length());
    return new Completions(
        matches, matches.isEmpty() ? cursor : cursor - (input.length() - anchor[0]), cursor);
  }

  /** Imports and methods cannot stand in a block, and are left out. */
  private static String declarationsOf(List<Piece> pieces) {
    var block = new StringJoiner("\n");
    for (Piece piece : pieces) {
      Matcher type = TYPE_DECLARATION.matcher(piece.source());
      if (type.lookingAt()) {
        block.add(piece.source().substring(type.end()));
      } else if (piece.closed() && !Imports.isImport(piece.source())) {
        block.add(piece.source());
      }
    }
    return block.toString();
  }
}
