package dev.kindling.workbench.output;

import java.util.regex.Pattern;

/** Text that was written for a terminal. */
public final class TerminalText {
  private static final Pattern CODE = Pattern.compile("\\e\\[[\\d;?]*+[A-Za-z]");
  private static final Pattern WRITTEN_OVER = Pattern.compile("(?dm)^.*\\r(?=[^\\r\\n])|\\r");

  private TerminalText() {}

  /**
   * Without colours, and with only the last state of a line that a progress bar keeps rewriting.
   */
  public static String plain(String text) {
    String uncoloured = text.indexOf('\u001b') < 0 ? text : CODE.matcher(text).replaceAll("");
    return text.indexOf('\r') < 0 ? uncoloured : WRITTEN_OVER.matcher(uncoloured).replaceAll("");
  }
}
