package dev.kindling.workbench.code;

import dev.kindling.kernel.magic.SqlCell;
import dev.kindling.kernel.source.JavaText;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The brackets and quotes of a cell's code, but for those in its comments and literals. */
public final class Brackets {
  private static final String OPENERS = "([{";
  private static final String CLOSERS = ")]}";

  /** The positions of two brackets that belong together. */
  public record Pair(int open, int close) {}

  private final String text;
  private final String code;

  private Brackets(String text, String code) {
    this.text = text;
    this.code = code;
  }

  /** The brackets of a cell's text. */
  public static Brackets of(String text) {
    if (SqlCell.of(text).isEmpty()) {
      return new Brackets(text, JavaText.codeOnly(text));
    }
    char[] code = text.toCharArray();
    for (Highlighter.Token token : Highlighter.tokens(text)) {
      if (token.kind() == Highlighter.Kind.COMMENT || token.kind() == Highlighter.Kind.STRING) {
        Arrays.fill(code, token.start(), token.end(), ' ');
      }
    }
    return new Brackets(text, new String(code));
  }

  /** Whether a letter that is typed at this place is code. */
  public static boolean isInCode(String text, int position) {
    return of(text.substring(0, position) + "x").code.endsWith("x");
  }

  /** The pair of which one stands before the caret, or else behind it. */
  public Optional<Pair> pairAt(int caret) {
    return pairOf(caret - 1).or(() -> pairOf(caret));
  }

  /** The position of the round bracket within which the caret is. */
  public OptionalInt callAround(int caret) {
    return seek(caret - 1, -1, '(', ')');
  }

  /**
   * What typing a character over a selection does, if it is more than that: an opener brings its
   * closer, and a closer steps over one that is there already.
   */
  public Optional<Edit> type(char typed, int start, int end) {
    boolean inCode = isInCode(text, start);
    if (typed == '"' && !inCode) {
      boolean ends = text.startsWith("\"", start) && isInCode(text, start + 1);
      return ends && start == end ? Optional.of(stepOver(start)) : Optional.empty();
    }
    if (inCode && (typed == '"' || OPENERS.indexOf(typed) >= 0)) {
      return open(typed, start, end);
    }
    return inCode && start == end && CLOSERS.indexOf(typed) >= 0
        ? close(typed, start)
        : Optional.empty();
  }

  /** What Backspace does between an opener and its closer. */
  public Optional<Edit> deletePair(int caret) {
    boolean empty =
        caret > 0
            && Stream.of("()", "[]", "{}", "\"\"")
                .anyMatch(pair -> text.startsWith(pair, caret - 1))
            && isInCode(text, caret - 1);
    return empty ? Optional.of(Edit.of(caret - 1, caret + 1, "", 0)) : Optional.empty();
  }

  private Optional<Edit> open(char opener, int start, int end) {
    char closer = opener == '"' ? '"' : CLOSERS.charAt(OPENERS.indexOf(opener));
    String pair = opener + text.substring(start, end) + closer;
    if (start < end) {
      return Optional.of(new Edit(start, end, pair, start + 1, end + 1));
    }
    boolean roomBehind = end == text.length() || " \n;,)]}".indexOf(text.charAt(end)) >= 0;
    // After a quote comes a text block's third quote, or a character literal's content.
    boolean afterQuote = start > 0 && "\"'".indexOf(text.charAt(start - 1)) >= 0;
    boolean lacksOpener = opener != '"' && count(closer) > count(opener);
    return roomBehind && !afterQuote && !lacksOpener
        ? Optional.of(Edit.of(start, end, pair, 1))
        : Optional.empty();
  }

  private Optional<Edit> close(char closer, int caret) {
    if (count(OPENERS.charAt(CLOSERS.indexOf(closer))) > count(closer)) {
      return Optional.empty();
    }
    if (text.startsWith(String.valueOf(closer), caret)) {
      return Optional.of(stepOver(caret));
    }
    // Enter between braces has put the closer on the next line.
    int lineStart = text.lastIndexOf('\n', caret - 1) + 1;
    int next = caret + Indentation.of(text.substring(caret)).length();
    boolean waitsBelow =
        text.startsWith("\n", caret)
            && text.startsWith(String.valueOf(closer), next)
            && text.substring(lineStart, caret).isBlank();
    return waitsBelow
        ? Optional.of(
            Edit.of(lineStart, next + 1, text.substring(caret + 1, next + 1), next - caret))
        : Optional.empty();
  }

  private static Edit stepOver(int caret) {
    return Edit.of(caret, caret, "", 1);
  }

  private long count(char bracket) {
    return code.chars().filter(each -> each == bracket).count();
  }

  private Optional<Pair> pairOf(int position) {
    char bracket = position >= 0 && position < code.length() ? code.charAt(position) : ' ';
    OptionalInt partner = OptionalInt.empty();
    if (OPENERS.indexOf(bracket) >= 0) {
      partner = seek(position + 1, 1, CLOSERS.charAt(OPENERS.indexOf(bracket)), bracket);
    } else if (CLOSERS.indexOf(bracket) >= 0) {
      partner = seek(position - 1, -1, OPENERS.charAt(CLOSERS.indexOf(bracket)), bracket);
    }
    return partner.stream()
        .mapToObj(other -> new Pair(Math.min(position, other), Math.max(position, other)))
        .findFirst();
  }

  private OptionalInt seek(int from, int step, char wanted, char nesting) {
    int depth = 0;
    for (int position = from; position >= 0 && position < code.length(); position += step) {
      if (code.charAt(position) == nesting) {
        depth++;
      } else if (code.charAt(position) == wanted && depth-- == 0) {
        return OptionalInt.of(position);
      }
    }
    return OptionalInt.empty();
  }
}
