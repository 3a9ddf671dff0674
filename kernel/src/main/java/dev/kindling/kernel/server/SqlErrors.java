package dev.kindling.kernel.server;

import dev.kindling.kernel.magic.SqlCell;
import dev.kindling.kernel.magic.SqlText;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.shell.CellFailure;
import dev.kindling.kernel.source.CellText;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Moves the place of a mistake from an engine's message into the cell that holds the statement. */
record SqlErrors(CellText cell, SqlCell.Statement statement) {
  /** A marked excerpt, whose position counts from 1. */
  private static final Pattern EXCERPT =
      Pattern.compile(
          "\\n"
              + "== SQL[^(\\n"
              + "]*\\(line (?<line>\\d{1,9}), position (?<column>\\d{1,9})\\) ==\\n"
              + "(?:\\.\\.\\.)?(?<text>.*?)(?:\\.\\.\\.)?\\n"
              + " *(?<marks>\\^*)");

  /** Spark's parser and analyzer count from 0. */
  private static final Pattern POSITION =
      Pattern.compile("(?:; | ?\\()line (?<line>\\d{1,9}),? pos (?<column>\\d{1,9})");

  private static final Pattern TRAILER = Pattern.compile("(?s) ?SQLSTATE: \\w{5}.*");

  /** The failure with a pointer into the statement, or at its start if no place is known. */
  CellFailure explain(Output.Failure failure) {
    String message = failure.message();
    Matcher excerpt = EXCERPT.matcher(message);
    // An excerpt may also be of a view, which another statement made.
    if (excerpt.find()
        && statement.text().replace('\t', ' ').contains(excerpt.group("text").strip())) {
      int start = offsetOf(number(excerpt, "line"), number(excerpt, "column") - 1);
      return marked(
          failure,
          message.substring(0, excerpt.start()),
          start,
          start + excerpt.group("marks").length());
    }
    Matcher position = POSITION.matcher(message);
    if (position.find()) {
      int start = offsetOf(number(position, "line"), number(position, "column"));
      return marked(failure, message.substring(0, position.start()), start, endOfNameAt(start));
    }
    SqlText.Token first = statement.words().getFirst();
    return marked(failure, message, first.start(), first.end());
  }

  private CellFailure marked(Output.Failure failure, String message, int start, int end) {
    String reason = TRAILER.matcher(message).replaceFirst("").strip();
    int from = Math.min(start, statement.words().getLast().end());
    // Spark wraps the exception to add a plan, which is left out here.
    return CellFailure.marked(
        failure.name().replaceFirst("^Extended", ""),
        cell,
        List.of(cell.mark(statement.start() + from, statement.start() + end, reason)));
  }

  /** Engines count code points. */
  private int offsetOf(int line, int column) {
    String text = statement.text();
    int start =
        Stream.of(text.split("\n", -1))
            .limit(Math.max(0, line - 1))
            .mapToInt(each -> each.length() + 1)
            .sum();
    start = Math.min(start, text.length());
    return text.offsetByCodePoints(
        start, Math.clamp(column, 0, text.codePointCount(start, text.length())));
  }

  private int endOfNameAt(int start) {
    int end = start;
    for (SqlText.Token token : SqlText.tokens(statement.text(), start)) {
      if (end > start
          && (token.start() > end || !(token.is(".") || token.kind() == SqlText.Kind.NAME))) {
        break;
      }
      end = token.end();
    }
    return end;
  }

  private static int number(Matcher found, String group) {
    return Integer.parseInt(found.group(group));
  }
}
