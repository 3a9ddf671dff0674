package dev.kindling.workbench.code;

import java.util.function.UnaryOperator;

/**
 * Text to put in the place of that from {@code start} up to {@code end}, and what is selected then.
 */
public record Edit(int start, int end, String text, int anchor, int caret) {
  /** An edit that leaves the caret so far into its text. */
  public static Edit of(int start, int end, String text, int caretInText) {
    return new Edit(start, end, text, start + caretInText, start + caretInText);
  }

  /** The least edit that turns one text into another. */
  public static Edit between(String before, String after) {
    int common = Math.min(before.length(), after.length());
    int head = 0;
    while (head < common && before.charAt(head) == after.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (tail < common - head
        && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
      tail++;
    }
    String middle = after.substring(head, after.length() - tail);
    return of(head, before.length() - tail, middle, middle.length());
  }

  /** Changes the whole lines that a selection touches. */
  public static Edit ofLines(String code, int start, int end, UnaryOperator<String> change) {
    int from = code.lastIndexOf('\n', start - 1) + 1;
    // A selection that ends at a line's start has nothing of that line.
    int last = end > start && code.charAt(end - 1) == '\n' ? end - 1 : end;
    int to = code.indexOf('\n', last) < 0 ? code.length() : code.indexOf('\n', last);
    String lines = change.apply(code.substring(from, to));
    return end > start
        ? new Edit(from, to, lines, from, from + lines.length())
        : of(from, to, lines, Math.max(0, lines.length() - (to - start)));
  }

  /** A text after the edit. */
  public String applyTo(String code) {
    return code.substring(0, start) + text + code.substring(end);
  }
}
