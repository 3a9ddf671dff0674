package dev.kindling.workbench.code;

import dev.kindling.kernel.source.JavaText;

/** Indents code as it is typed, by two spaces a level. */
public final class Indentation {
  public static final String STEP = "  ";

  private Indentation() {}

  /** How a new line starts when Enter is pressed after this much of a line. */
  public static String after(String line) {
    String indent = line.substring(0, line.length() - line.stripLeading().length());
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
