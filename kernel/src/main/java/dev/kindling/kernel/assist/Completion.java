package dev.kindling.kernel.assist;

/**
 * A name that could stand at the cursor.
 *
 * @param text the bare name, without brackets
 * @param detail a short signature or type, which may be empty
 */
public record Completion(String text, Kind kind, String detail) {
  /** What a name stands for. */
  public enum Kind {
    METHOD,
    FIELD,
    VARIABLE,
    TYPE,
    PACKAGE,
    KEYWORD,
    OTHER
  }
}
