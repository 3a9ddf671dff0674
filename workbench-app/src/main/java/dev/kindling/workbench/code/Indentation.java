package dev.kindling.workbench.code;

import dev.kindling.kernel.source.JavaText;

/** Indents code as it is typed, by two spaces a level. */
public final class Indentation {
  public static final String STEP = "  ";

  private Indentation() {}

  /** What Enter does. Between a pair of braces, it puts the closing one on a line of its own. */
  public static Edit newLine(String code, int start, int end) {
    String line = code.substring(code.lastIndexOf('\n', start - 1) + 1, start);
    String opening = "\n" + after(line);
    boolean inBraces = line.endsWith("{") && code.startsWith("}", end);
    return Edit.of(start, end, inBraces ? opening + "\n" + of(line) : opening, opening.length());
  }

  /** The blanks with which a line starts. */
  static String of(String line) {
    return line.substring(0, line.length() - line.stripLeading().length());
  }

  /** How a new line starts when Enter is pressed after this much of a line. */
  public static String after(String line) {
    String indent = of(line);
    String code = JavaText.withoutComments(line).strip();
    boolean opens = code.endsWith("{") || code.endsWith("(") || code.endsWith("->");
    return opens ? indent + STEP : indent;
  }

  /** Whole lines, one level deeper. */
  public static String deeper(String lines) {
    return lines.replaceAll("(?m)^(?=.)", STEP);
  }

  /** Whole lines, one level shallower where they can be. */
  public static String shallower(String lines) {
    return lines.replaceAll("(?m)^( {1,2}|\t)", "");
  }
}
