package dev.kindling.kernel.shell;

import dev.kindling.kernel.source.JavaText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.Completeness;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;

/**
 * One snippet's worth of a cell's Java.
 *
 * @param start its position in the cell's Java
 * @param closed whether its end was written, and not left for JShell to add as a semicolon
 */
public record Piece(String source, int start, Completeness completeness, boolean closed) {
  private static final Pattern TYPE =
      Pattern.compile(
          "(?:(?:@[\\w.]+(?:\\([^)]*\\))?|[a-z-]+)\\s+)*?(?:class|interface|record|enum)\\s+(?<name>[\\p{javaJavaIdentifierPart}]+)");

  /** The name of the type that it declares, if that is what it is. */
  Optional<String> declaredType() {
    Matcher type = TYPE.matcher(source);
    return type.lookingAt() ? Optional.of(type.group("name")) : Optional.empty();
  }

  boolean usesTypeOf(Piece other) {
    return !other.equals(this) && other.declaredType().flatMap(this::firstUseOf).isPresent();
  }

  /** Where a name first stands, outside comments and literals. */
  Optional<MatchResult> firstUseOf(String name) {
    Pattern word = Pattern.compile("\\b" + Pattern.quote(name) + "\\b");
    return word.matcher(JavaText.codeOnly(source)).results().findFirst();
  }

  /** A longer source that ends with this piece, placed so that the piece keeps its positions. */
  Piece atEndOf(String longer) {
    return new Piece(longer, start + source.length() - longer.length(), completeness, closed);
  }

  /** Whether it cannot be valid without more text. */
  public boolean isCutShort() {
    return completeness == Completeness.DEFINITELY_INCOMPLETE;
  }

  /** Cuts code into snippets. Only the last one can be incomplete or open. */
  public static List<Piece> split(String java, SourceCodeAnalysis analysis) {
    List<Piece> pieces = new ArrayList<>();
    String rest = java.stripLeading();
    while (!rest.isEmpty()) {
      int start = java.length() - rest.length();
      CompletionInfo next = analysis.analyzeCompletion(rest);
      Completeness completeness = next.completeness();
      if (!completeness.isComplete() || completeness == Completeness.UNKNOWN) {
        pieces.add(new Piece(rest.stripTrailing(), start, completeness, false));
        break;
      }
      String written = rest.substring(0, rest.length() - next.remaining().length()).stripTrailing();
      pieces.add(
          new Piece(next.source().stripTrailing(), start, completeness, written.endsWith(";")));
      rest = next.remaining().stripLeading();
    }
    return pieces;
  }
}
