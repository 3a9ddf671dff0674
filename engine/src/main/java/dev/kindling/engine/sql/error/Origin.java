package dev.kindling.engine.sql.error;

import java.io.Serializable;

/** A stretch of a query's text, from {@code start} up to {@code end}, counted in code points. */
public record Origin(String query, int start, int end) implements Serializable {
  private static final int MAX_LINES = 4;
  private static final int MAX_CONTEXT = 60;

  /** Counted from 1. */
  public int line() {
    return 1 + (int) query.substring(0, offset(start)).chars().filter(c -> c == '\n').count();
  }

  /** The place in its line, counted from 0. */
  public int position() {
    return query.codePointCount(lineStart(offset(start)), offset(start));
  }

  public String fragment() {
    return query.substring(offset(start), Math.max(offset(start), offset(end)));
  }

  /** Its first lines, with marks under it. */
  public String underlined() {
    var text =
        new StringBuilder("== SQL (line " + line() + ", position " + (position() + 1) + ") ==");
    int from = offset(start);
    int to = offset(end);
    for (int shown = 0; shown < MAX_LINES; shown++) {
      int lineEnd = query.indexOf('\n', from) < 0 ? query.length() : query.indexOf('\n', from);
      appendMarked(text, from, Math.clamp(to, from, lineEnd), lineEnd);
      from = lineEnd + 1;
      if (from >= to) {
        break;
      }
    }
    return text.toString();
  }

  private void appendMarked(StringBuilder text, int from, int to, int lineEnd) {
    int first = Math.max(lineStart(from), from - MAX_CONTEXT);
    int marked = Math.min(to, from + 2 * MAX_CONTEXT);
    String line = query.substring(first, Math.min(lineEnd, marked + MAX_CONTEXT));
    text.append('\n').append(line.replace('\t', ' ').stripTrailing()).append('\n');
    text.repeat(' ', query.codePointCount(first, from));
    text.repeat('^', Math.max(1, query.codePointCount(from, marked)));
  }

  private int lineStart(int offset) {
    return query.lastIndexOf('\n', offset - 1) + 1;
  }

  private int offset(int codePoints) {
    int all = query.codePointCount(0, query.length());
    return query.offsetByCodePoints(0, Math.clamp(codePoints, 0, all));
  }
}
