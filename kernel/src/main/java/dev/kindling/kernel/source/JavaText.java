package dev.kindling.kernel.source;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells code from comments and literals, without parsing it. Blanking keeps every position. */
public final class JavaText {
  private static final Pattern COMMENT_OR_LITERAL =
      Pattern.compile(
          """
          //[^\\n]*+ | /\\*(?s:.*?)\\*/
          | \"""(?s:[^"\\\\]++|\\\\.|"(?!""))*+(?:\""")?
          | "(?:[^"\\\\\\n]++|\\\\.)*+"?
          | '(?:[^'\\\\\\n]|\\\\.[0-9a-fA-F]*+)'
          """,
          Pattern.COMMENTS);

  private static final Pattern QUALIFIER =
      Pattern.compile("(?<![\\w$])(?:[a-z][\\w$]*\\.)++(?=[A-Za-z])|capture#\\d+ of ");

  private JavaText() {}

  /** A type as the compiler writes it, without its packages and annotations. */
  public static String shortType(String type) {
    return QUALIFIER
        .matcher(type.replaceAll("@[\\w.]+ ", ""))
        .replaceAll("")
        .replaceAll(",(?! )", ", ");
  }

  /** The text with spaces for its comments. */
  public static String withoutComments(String text) {
    return blank(text, false);
  }

  /** The text with spaces for its comments, and for its string and character literals. */
  public static String codeOnly(String text) {
    return blank(text, true);
  }

  /** How many line ends the text has before a position. */
  static int linesBefore(String text, int position) {
    return (int) text.chars().limit(position).filter(c -> c == '\n').count();
  }

  /** Writes spaces over all but the line ends. */
  static void blank(StringBuilder text, int start, int end) {
    for (int i = start; i < end; i++) {
      if (text.charAt(i) != '\n') {
        text.setCharAt(i, ' ');
      }
    }
  }

  private static String blank(String text, boolean literalsToo) {
    var result = new StringBuilder(text);
    Matcher found = COMMENT_OR_LITERAL.matcher(text);
    int position = 0;
    // Editors ask at every keystroke, and trying the pattern at every character is slow.
    while (position < text.length()) {
      char first = text.charAt(position);
      boolean mayStart = first == '/' || first == '"' || first == '\'';
      if (mayStart && found.region(position, text.length()).lookingAt()) {
        if (literalsToo || first == '/') {
          blank(result, position, found.end());
        }
        position = found.end();
      } else {
        position++;
      }
    }
    return result.toString();
  }
}
