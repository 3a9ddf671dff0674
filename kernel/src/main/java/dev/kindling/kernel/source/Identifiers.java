package dev.kindling.kernel.source;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the names in Java without parsing it. Keywords count as names, which does no harm. */
public final class Identifiers {
  /** A pattern for one name. */
  public static final String NAME = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+";

  private static final Pattern TOKEN =
      Pattern.compile(NAME + "|\\d\\w*+|->|::|[=!<>]=|\\.\\.\\.|\\S");
  private static final Set<String> BEFORE_A_VALUE =
      Set.of(
          "return",
          "throw",
          "new",
          "else",
          "do",
          "yield",
          "assert",
          "case",
          "when",
          "instanceof",
          "extends",
          "implements",
          "throws",
          "permits",
          "super",
          "final",
          "static",
          "public",
          "private",
          "protected");

  private Identifiers() {}

  /** All names but those of members, which follow a dot. */
  public static Set<String> mentionedIn(String java) {
    List<String> tokens = tokensOf(java);
    Set<String> names = new HashSet<>();
    for (int i = 1; i < tokens.size(); i++) {
      if (isName(tokens.get(i)) && !Set.of(".", "::").contains(tokens.get(i - 1))) {
        names.add(tokens.get(i));
      }
    }
    return names;
  }

  /** The names that it mentions, without its own parameters and local variables. */
  public static Set<String> takenFromOutside(String java) {
    List<String> tokens = tokensOf(java);
    Set<String> names = mentionedIn(java);
    int depth = 0;
    for (int i = 1; i < tokens.size() - 1; i++) {
      depth += depthChange(tokens.get(i));
      if (tokens.get(i).equals("->")) {
        names.removeAll(parametersBefore(tokens, i));
      } else if (depth > 0 && followsType(tokens, i)) {
        names.remove(tokens.get(i));
      }
    }
    return names;
  }

  /** Every name that it declares outside brackets, and perhaps a few more. */
  public static Set<String> perhapsDeclaredIn(String java) {
    List<String> tokens = tokensOf(java);
    Set<String> names = new HashSet<>();
    int depth = 0;
    for (int i = 1; i < tokens.size(); i++) {
      String before = tokens.get(i - 1);
      depth += depthChange(before);
      if (depth <= 0 && isName(tokens.get(i)) && (isName(before) || ">],".contains(before))) {
        names.add(tokens.get(i));
      }
    }
    return names;
  }

  private static List<String> parametersBefore(List<String> tokens, int arrow) {
    int open = tokens.get(arrow - 1).equals(")") ? tokens.subList(0, arrow).lastIndexOf("(") : -1;
    return tokens.subList(open < 0 ? arrow - 1 : open, arrow).stream()
        .filter(token -> !Character.isUpperCase(token.charAt(0)))
        .toList();
  }

  /**
   * After a bracket, only an initializer or a loop's colon tells a declaration from a comparison.
   */
  private static boolean followsType(List<String> tokens, int at) {
    String before = tokens.get(at - 1);
    return isName(before)
        ? !BEFORE_A_VALUE.contains(before)
        : ">]".contains(before) && "=:".contains(tokens.get(at + 1));
  }

  private static int depthChange(String token) {
    return switch (token) {
      case "(", "{" -> 1;
      case ")", "}" -> -1;
      default -> 0;
    };
  }

  private static boolean isName(String token) {
    return Character.isJavaIdentifierStart(token.codePointAt(0));
  }

  /** With a semicolon at each end, so that every token has neighbours. */
  private static List<String> tokensOf(String java) {
    return TOKEN
        .matcher(";" + JavaText.codeOnly(java) + ";")
        .results()
        .map(MatchResult::group)
        .toList();
  }
}
