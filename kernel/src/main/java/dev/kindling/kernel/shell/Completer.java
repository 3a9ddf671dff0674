package dev.kindling.kernel.shell;

import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.source.CellText;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import jdk.jshell.Snippet;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.Suggestion;

/** Suggests what could follow the cursor in a cell that may never have run. */
final class Completer {
  private static final int MAX_MATCHES = 200;
  private static final Set<Snippet.Kind> FIT_IN_A_BLOCK =
      Set.of(Snippet.Kind.VAR, Snippet.Kind.TYPE_DECL);

  private final SourceCodeAnalysis analysis;

  Completer(SourceCodeAnalysis analysis) {
    this.analysis = analysis;
  }

  /** The cell ends at the cursor. */
  Content.CompleteReply complete(CellText cell) {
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
    List<String> matches =
        analysis.completionSuggestions(input, input.length(), anchor).stream()
            .sorted(Comparator.comparing(suggestion -> !suggestion.matchesType()))
            .map(Suggestion::continuation)
            .filter(match -> !match.contains("$"))
            .distinct()
            .limit(MAX_MATCHES)
            .toList();
    int cursor = cell.sourcePosition(java.length());
    return new Content.CompleteReply(
        matches, matches.isEmpty() ? cursor : cursor - (input.length() - anchor[0]), cursor);
  }

  private String declarationsOf(List<Piece> pieces) {
    return pieces.stream()
        .map(Piece::source)
        .filter(
            source ->
                analysis.sourceToSnippets(source).stream()
                    .anyMatch(
                        snippet ->
                            FIT_IN_A_BLOCK.contains(snippet.kind())
                                || snippet.kind() == Snippet.Kind.ERRONEOUS))
        .collect(Collectors.joining("\n"));
  }
}
