package dev.kindling.kernel.export.write;

import java.util.stream.Collectors;

/** Lays out source text. Indenting all its lines alike leaves a text block's value as it is. */
final class Lines {
  private Lines() {}

  static String indented(String text) {
    return text.lines()
        .map(line -> line.isEmpty() ? "" : "  " + line)
        .collect(Collectors.joining("\n"));
  }

  static String block(String header, String body) {
    return header + " {\n" + indented(body) + "\n}";
  }

  static String commented(String above, String code, String after) {
    return (above + "\n" + code + " " + after).strip();
  }

  /** The text as a string literal. */
  static String quoted(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\r", "\\r") + '"';
  }
}
