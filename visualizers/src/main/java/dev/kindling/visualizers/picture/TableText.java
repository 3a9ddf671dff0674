package dev.kindling.visualizers.picture;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table as plain text. */
final class TableText {
  private static final int NARROWEST = 3;
  private static final int WIDEST = 20;
  private static final String ELLIPSIS = "...";
  private static final String CONTROLS = "\n\r\t\f\b\013\007";
  private static final String CONTROL_LETTERS = "nrtfbva";
  private static final Pattern CONTROL = Pattern.compile("[" + CONTROLS + "]");
  private static final Pattern DOUBLE_WIDTH =
      Pattern.compile(
          "[\\u1100-\\u115F\\u2E80-\\uA4CF\\uAC00-\\uD7A3\\uF900-\\uFAFF\\uFE10-\\uFE19\\uFE30-\\uFE6F\\uFF00-\\uFF60\\uFFE0-\\uFFE6]");

  private TableText() {}

  /** In the layout of {@code show}. */
  static String grid(TablePicture table) {
    List<List<String>> lines = new ArrayList<>();
    lines.add(table.columns().stream().map(column -> escaped(column.name())).toList());
    table.rows().forEach(row -> lines.add(row.stream().map(TableText::shown).toList()));
    int[] widths = new int[table.columns().size()];
    Arrays.setAll(
        widths,
        column ->
            lines.stream()
                .mapToInt(line -> widthOf(line.get(column)))
                .reduce(NARROWEST, Math::max));
    String rule = Arrays.stream(widths).mapToObj("-"::repeat).collect(joining("+", "+", "+\n"));
    String body = lines.stream().skip(1).map(line -> padded(line, widths)).collect(joining());
    String footer =
        table.page().number() == 0
            ? "only showing top " + table.rows().size() + " rows"
            : table.headline();
    return rule
        + padded(lines.getFirst(), widths)
        + rule
        + body
        + rule
        + (table.hasMore() ? footer : "");
  }

  private static String shown(@Nullable String value) {
    String text = value == null ? "NULL" : escaped(value);
    return text.length() <= WIDEST
        ? text
        : text.substring(0, WIDEST - ELLIPSIS.length()) + ELLIPSIS;
  }

  private static String escaped(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(found -> "\\\\" + CONTROL_LETTERS.charAt(CONTROLS.indexOf(found.group())));
  }

  private static String padded(List<String> cells, int[] widths) {
    return IntStream.range(0, widths.length)
        .mapToObj(
            column -> " ".repeat(widths[column] - widthOf(cells.get(column))) + cells.get(column))
        .collect(joining("|", "|", "|\n"));
  }

  private static int widthOf(String text) {
    return text.length() + (int) DOUBLE_WIDTH.matcher(text).results().count();
  }
}
