package dev.kindling.workbench.output;

import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.text.Formats;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A run of output text, in one tone or several. */
public record Passage(List<Span> spans) {
  static final int MAX_LINES = 24;
  static final int MAX_CHARS = 4_000;
  private static final Pattern LONG_LINE = Pattern.compile("[^\\n]{" + MAX_CHARS + "}|[^\\n]++");

  /** What a span is, which decides its colour. */
  public enum Tone {
    PLAIN,
    WARNING,
    FAILURE,
    REMARK,
    /** A record that can be clicked. */
    RECORD
  }

  /** Text in one tone. */
  public record Span(Tone tone, String text) {
    /** Takes the text as a terminal would show it. */
    public Span {
      text = TerminalText.plain(text);
    }
  }

  /** Plain text. */
  public static Passage of(String text) {
    return new Passage(List.of(new Span(Tone.PLAIN, text)));
  }

  /** A cell's value. Its records can be clicked if the kernel offers that, and all of them show. */
  public static Passage of(Output.Result result) {
    Passage plain = of(result.text());
    if (result.links() == null || plain.isLong() || !plain.text().equals(result.text())) {
      return plain;
    }
    String text = result.text();
    List<Span> spans = new ArrayList<>();
    int end = 0;
    for (int length : result.links().lengths()) {
      String lead = spans.isEmpty() ? "[" : ", ";
      int start = end + lead.length();
      if (!text.startsWith(lead, end) || start + length >= text.length()) {
        return plain;
      }
      end = start + length;
      spans.add(new Span(Tone.PLAIN, lead));
      spans.add(new Span(Tone.RECORD, text.substring(start, end)));
    }
    spans.add(new Span(Tone.PLAIN, text.substring(end)));
    return new Passage(spans);
  }

  /** Which of its records has the char in this place, if any. */
  public OptionalInt recordAt(int place) {
    int end = 0;
    int records = 0;
    for (Span span : spans) {
      end += span.text().length();
      if (place < end) {
        return span.tone() == Tone.RECORD ? OptionalInt.of(records) : OptionalInt.empty();
      }
      records += span.tone() == Tone.RECORD ? 1 : 0;
    }
    return OptionalInt.empty();
  }

  /** All of its text. */
  public String text() {
    return spans.stream().map(Span::text).collect(Collectors.joining());
  }

  /** Whether {@link #excerpt} leaves something out. */
  public boolean isLong() {
    String text = text();
    return headEnd(text) < tailStart(text);
  }

  /** All of it if it is short, and otherwise its start and its end. */
  public Passage excerpt() {
    String text = text();
    int end = text.endsWith("\n") ? text.length() - 1 : text.length();
    int headEnd = headEnd(text);
    int tailStart = tailStart(text);
    if (headEnd >= tailStart) {
      return new Passage(slice(0, end));
    }
    List<Span> shown = slice(0, headEnd);
    String gap = Formats.count(tailStart - headEnd, "more character");
    shown.add(new Span(Tone.REMARK, "\n… " + gap + " …\n"));
    shown.addAll(slice(tailStart, end));
    return new Passage(shown);
  }

  /** All of it, with lines broken that are too long to lay out at once. */
  public Passage unabridged() {
    List<Span> broken = new ArrayList<>();
    for (Span span : slice(0, Integer.MAX_VALUE)) {
      String text =
          LONG_LINE
              .matcher(span.text())
              .replaceAll(line -> line.end() - line.start() >= MAX_CHARS ? "$0\n" : "$0");
      broken.add(new Span(span.tone(), text));
    }
    return new Passage(broken);
  }

  private static int headEnd(String text) {
    int limit = Math.min(text.length(), MAX_CHARS / 2);
    int end = -1;
    for (int line = 0; line < MAX_LINES / 2; line++) {
      end = text.indexOf('\n', end + 1, limit);
      if (end < 0) {
        return limit;
      }
    }
    // The line's end goes with it, so that exactly the limit still counts as short.
    return text.indexOf('\n', end + 1) < 0 ? limit : end;
  }

  private static int tailStart(String text) {
    int start = text.length() - 1;
    for (int line = 0; line < MAX_LINES / 2 && start >= 0; line++) {
      start = text.lastIndexOf('\n', start - 1);
    }
    return Math.max(start + 1, text.length() - MAX_CHARS / 2);
  }

  private List<Span> slice(int from, int to) {
    List<Span> slice = new ArrayList<>();
    int offset = 0;
    for (Span span : spans) {
      int length = span.text().length();
      String part =
          span.text()
              .substring(Math.clamp(from - offset, 0, length), Math.clamp(to - offset, 0, length));
      if (!part.isEmpty()) {
        slice.add(new Span(span.tone(), part));
      }
      offset += length;
    }
    return slice;
  }
}
