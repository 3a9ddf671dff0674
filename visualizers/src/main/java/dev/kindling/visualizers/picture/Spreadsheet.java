package dev.kindling.visualizers.picture;

import static java.util.stream.Collectors.joining;

import dev.kindling.profile.text.Formats;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes rows for a spreadsheet, in which text that looks like a formula stays text. */
public enum Spreadsheet {
  /** With the byte order mark by which Excel knows UTF-8. */
  CSV("\uFEFF", ",", "\r\n"),
  TAB_SEPARATED("", "\t", "\n");

  private static final Pattern FORMULA =
      Pattern.compile("[\\p{Z}\\p{Cc}\\p{Cf}]*[-=+@\t\r\uFF0D\uFF1D\uFF0B\uFF20]");
  private static final Pattern NUMBER = Pattern.compile("-?[\\d.]+(?:E[-+]?\\d+)?");
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[\"\t\r\n]");

  private final String opening;
  private final String separator;
  private final String lineEnd;

  Spreadsheet(String opening, String separator, String lineEnd) {
    this.opening = opening;
    this.separator = separator;
    this.lineEnd = lineEnd;
  }

  /** The words for a file that has been written. */
  public static String saved(long rows, Path file) {
    return "Saved " + Formats.count(rows, "row") + " to " + file.getFileName() + ".";
  }

  /** The header and the rows that a table holds. */
  public String textOf(TablePicture table) {
    var text = new StringBuilder(header(table.columns()));
    for (List<@Nullable String> row : table.rows()) {
      text.append(line(table.columns(), row));
    }
    return text.toString();
  }

  /** The first line. */
  public String header(List<TableColumn> columns) {
    return columns.stream()
        .map(column -> field(column.name(), false))
        .collect(joining(separator, opening, lineEnd));
  }

  /** A row's line, in which a null is an empty field. */
  public String line(List<TableColumn> columns, List<@Nullable String> row) {
    return IntStream.range(0, columns.size())
        .mapToObj(column -> field(row.get(column), columns.get(column).holdsNumbers()))
        .collect(joining(separator, "", lineEnd));
  }

  /** An apostrophe keeps a spreadsheet from running what looks like a formula. */
  private String field(@Nullable String value, boolean numeric) {
    if (value == null) {
      return "";
    }
    if (numeric && NUMBER.matcher(value).matches()) {
      return value;
    }
    String inert = FORMULA.matcher(value).lookingAt() ? "'" + value : value;
    boolean quoted = this == CSV || NEEDS_QUOTES.matcher(inert).find();
    return quoted ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
  }
}
