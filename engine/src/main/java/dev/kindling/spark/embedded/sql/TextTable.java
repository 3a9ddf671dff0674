package dev.kindling.spark.embedded.sql;

import static java.util.stream.Collectors.joining;

import dev.kindling.engine.sql.plan.Trees;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Rows as {@code show} prints them. */
public final class TextTable {
  private static final int NARROWEST = 3;
  private static final String ELLIPSIS = "...";
  private static final Pattern DOUBLE_WIDTH =
      Pattern.compile(
          "[\\u1100-\\u115F\\u2E80-\\uA4CF\\uAC00-\\uD7A3\\uF900-\\uFAFF\\uFE10-\\uFE19\\uFE30-\\uFE6F\\uFF00-\\uFF60\\uFFE0-\\uFFE6]");
  private static final String[] CONTROLS = {"\n", "\r", "\t", "\f", "\b", "\u000B", "\u0007"};
  private static final String[] ESCAPES = {"\\n", "\\r", "\\t", "\\f", "\\b", "\\v", "\\a"};

  private final List<String> header;
  private final List<List<String>> rows;
  private final int longest;

  /** Cells are cut to {@code longest} characters and set flush right, if that is positive. */
  public TextTable(List<String> header, List<List<String>> rows, int longest) {
    this.longest = longest;
    this.header = Trees.mapped(header, TextTable::escaped);
    this.rows = Trees.mapped(rows, row -> Trees.mapped(row, cell -> cut(escaped(cell))));
  }

  public static String escaped(String text) {
    return StringUtils.replaceEach(text, CONTROLS, ESCAPES);
  }

  public String grid() {
    int[] widths = new int[header.size()];
    Arrays.setAll(
        widths,
        column ->
            Math.max(
                widthOf(header.get(column)), widest(rows.stream().map(row -> row.get(column)))));
    String rule = Arrays.stream(widths).mapToObj("-"::repeat).collect(joining("+", "+", "+\n"));
    return rule
        + line(header, widths)
        + rule
        + rows.stream().map(row -> line(row, widths)).collect(joining())
        + rule;
  }

  /** One line for each value. */
  public String vertical() {
    if (rows.isEmpty()) {
      return "(0 rows)";
    }
    int names = widest(header.stream());
    int values = widest(rows.stream().flatMap(List::stream));
    var text = new StringBuilder();
    for (int number = 0; number < rows.size(); number++) {
      text.append(StringUtils.rightPad("-RECORD " + number, names + values + 5, '-')).append('\n');
      for (int column = 0; column < header.size(); column++) {
        String name = header.get(column);
        String value = rows.get(number).get(column);
        text.append(' ')
            .append(name)
            .append(padding(name, names))
            .append(" | ")
            .append(value)
            .append(padding(value, values))
            .append(" \n");
      }
    }
    return text.toString();
  }

  private String line(List<String> cells, int[] widths) {
    var line = new StringJoiner("|", "|", "|\n");
    for (int column = 0; column < widths.length; column++) {
      String cell = cells.get(column);
      line.add(
          longest > 0
              ? padding(cell, widths[column]) + cell
              : cell + padding(cell, widths[column]));
    }
    return line.toString();
  }

  private String cut(String cell) {
    if (longest <= 0 || cell.length() <= longest) {
      return cell;
    }
    return longest <= ELLIPSIS.length()
        ? cell.substring(0, longest)
        : cell.substring(0, longest - ELLIPSIS.length()) + ELLIPSIS;
  }

  private static String padding(String text, int width) {
    return " ".repeat(width - widthOf(text));
  }

  private static int widest(Stream<String> texts) {
    return texts.mapToInt(TextTable::widthOf).reduce(NARROWEST, Math::max);
  }

  private static int widthOf(String text) {
    return text.length() + (int) DOUBLE_WIDTH.matcher(text).results().count();
  }
}
