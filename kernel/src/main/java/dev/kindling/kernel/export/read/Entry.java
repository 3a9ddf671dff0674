package dev.kindling.kernel.export.read;

/** One thing in a notebook. */
public sealed interface Entry {
  /** Comment lines, or nothing for the gap between two cells. */
  record Remark(String lines) implements Entry {}

  /** What follows the word {@code import}, such as {@code static java.lang.Math.*}. */
  record Import(String name, Origin origin) implements Entry {}

  /** A statement or declaration, with the comments above it and at the end of its line. */
  record Code(Fragment fragment, String above, String after) implements Entry {}

  /** A cell that starts with magics. */
  record Magics(String source, Origin origin) implements Entry {}
}
