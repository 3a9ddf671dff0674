package dev.kindling.kernel.assist;

/** A mechanical repair: text to put in place of a cell's from {@code start} up to {@code end}. */
public record Fix(String title, int start, int end, String replacement) {
  /** The cell's text after the repair. */
  public String applyTo(String code) {
    return code.substring(0, start) + replacement + code.substring(end);
  }
}
