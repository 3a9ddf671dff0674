package dev.kindling.visualizers.charting;

import static java.util.stream.Collectors.joining;

import dev.kindling.visualizers.picture.ChartKind;
import dev.kindling.visualizers.picture.TableColumn;
import java.util.List;
import java.util.stream.Stream;

/**
 * Which chart to make of a table. Columns are counted from 0.
 *
 * @param x the column along the x axis, or {@link #ROW_NUMBER}
 * @param ys the columns of numbers that are drawn; none for a histogram
 */
public record ChartSpec(ChartKind kind, int x, List<Integer> ys) {
  public static final int ROW_NUMBER = -1;

  /** As many as there are colours. */
  public static final int MAX_SERIES = 8;

  /** What names {@link #ROW_NUMBER} in a call. */
  static final String ROW_NUMBER_NAME = "#";

  public ChartSpec {
    if (ys.size() > MAX_SERIES) {
      throw new IllegalArgumentException(
          "A chart has up to " + MAX_SERIES + " series, not " + ys.size() + ".");
    }
  }

  /** The name of its x axis. */
  public String across(List<TableColumn> columns) {
    return x == ROW_NUMBER ? "row number" : columns.get(x).name();
  }

  /** The call that makes it of the variable with this name. */
  public String call(String variable, List<TableColumn> columns) {
    Stream<String> names =
        Stream.concat(Stream.of(x), ys.stream())
            .map(place -> place == ROW_NUMBER ? ROW_NUMBER_NAME : columns.get(place).name());
    return Stream.concat(Stream.of(kind.word()), names)
        .map(ChartSpec::literal)
        .collect(joining(", ", "chart(" + variable + ", ", ");"));
  }

  private static String literal(String text) {
    String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"");
    return '"' + escaped.replace("\n", "\\n").replace("\r", "\\r") + '"';
  }
}
