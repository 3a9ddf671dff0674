package dev.kindling.visualizers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindling.visualizers.charting.Charts;
import dev.kindling.visualizers.charting.ListedRows;
import dev.kindling.visualizers.charting.Rows;
import dev.kindling.visualizers.drawing.Drawing;
import dev.kindling.visualizers.picture.ChartKind;
import dev.kindling.visualizers.picture.ChartPicture;
import dev.kindling.visualizers.picture.Spreadsheet;
import dev.kindling.visualizers.picture.TableColumn;
import dev.kindling.visualizers.style.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ChartsTest {
  /** Columns are "name type" with commas between them, and values have bars between them. */
  private static ListedRows rows(String columns, String... lines) {
    return new ListedRows(
        Stream.of(columns.split(", "))
            .map(each -> each.split(" ", -1))
            .map(each -> new TableColumn(each[0], each[1], true))
            .toList(),
        Stream.of(lines).map(ChartsTest::valuesOf).toList());
  }

  private static List<@Nullable String> valuesOf(String line) {
    List<@Nullable String> values = new ArrayList<>(List.of(line.split("\\|", -1)));
    values.replaceAll(value -> "".equals(value) ? null : value);
    return values;
  }

  private static ChartPicture chart(Rows rows, String... words) {
    return Charts.of(rows, List.of(words));
  }

  private static List<String> captionsOf(ChartPicture chart) {
    Drawing drawing = Drawings.of(chart, Theme.DARK, 690);
    assertThat(drawing.width()).as(chart.text()).isEqualTo(690);
    return drawing.captions().stream().map(Drawing.Caption::text).toList();
  }

  @Test
  void guessesFromTheColumns() {
    assertThat(
            Stream.of(
                "id int, city string, sales double, cost int",
                "n int, day date",
                "v double",
                "id int, w int, h int"))
        .map(columns -> chart(rows(columns)).text().lines().findFirst().orElseThrow())
        .containsExactly(
            "Bar chart: sales, cost by city",
            "Line chart: n by day",
            "Histogram chart: Distribution of v",
            "Scatter chart: h by w");
  }

  @Test
  void aWrongWordIsAnsweredWithTheChoices() {
    Rows rows = rows("city string, n int");
    assertThatThrownBy(() -> chart(rows, "pie"))
        .hasMessageContaining("bar, line, scatter, histogram");
    assertThatThrownBy(() -> chart(rows, "bar", "town"))
        .hasMessageContainingAll("\"town\"", "city (string), n (int)");
    assertThatThrownBy(() -> chart(rows, "histogram", "city"))
        .hasMessageContaining("not a column of numbers");
  }

  @Test
  void saysWhatItLeavesOut() {
    Rows rows =
        rows("day date, v double", "2024-03-01|-2.5", "|1", "2024-01-01|NaN", "2024-02-01|");
    ChartPicture line = chart(rows);
    assertThat(line.points())
        .map(ChartPicture.Point::label)
        .containsExactly("2024-01-01", "2024-02-01", "2024-03-01");
    assertThat(line.notes())
        .containsExactly(
            "4 rows.",
            "Left out with no place on the x axis: 1 row.",
            "Not drawn as null, NaN or infinite: 2 values.");
    assertThat(captionsOf(chart(rows, "bar"))).contains("-2.5", "NaN", "null");
  }

  @Test
  void manyRowsKeepTheirPeak() {
    String[] lines =
        IntStream.range(0, 9_000)
            .mapToObj(x -> x + "|" + (x == 7_777 ? 99 : x % 5))
            .toArray(String[]::new);
    Rows rows = rows("x int, y int", lines);
    for (String kind : List.of("line", "scatter")) {
      assertThat(chart(rows, kind).points())
          .hasSizeLessThan(2_001)
          .anyMatch(point -> point.figure(0).equals("99"));
    }
    assertThat(chart(rows, "bar").notes()).contains("Only the first 40 of 9,000 rows.");
  }

  @Test
  void anyNumbersAreBinnedOnceAndDrawnWithinTheWidth() {
    var random = new Random(8);
    for (int round = 0; round < 100; round++) {
      double scale =
          Math.pow(10, round % 2 == 0 ? random.nextInt(-4, 16) : random.nextInt(-300, 300));
      int offset = random.nextInt(-20, 20);
      String[] lines =
          random
              .ints(round % 12, 0, 10)
              .mapToObj(n -> "long label ".repeat(n * 3) + "|" + (n + offset) * scale)
              .toArray(String[]::new);
      Rows rows = rows("name string, v double", lines);
      assertThat(
              chart(rows, "histogram").plotted().stream()
                  .mapToInt(bin -> Integer.parseInt(bin.figure(0)))
                  .sum())
          .isEqualTo(lines.length);
      for (ChartKind kind : ChartKind.values()) {
        assertThat(captionsOf(chart(rows, kind.word()))).isNotEmpty();
      }
    }
  }

  @Test
  void formulasStayTextAndNumbersStayNumbers() {
    List<TableColumn> columns = rows("=name string, n double").columns();
    assertThat(Spreadsheet.CSV.header(columns)).isEqualTo("\uFEFF\"'=name\",\"n\"\r\n");
    for (String text :
        List.of("=1+1", "+1", "-1", "@a", "\ta", "\ra", " \n=a", "\u3000＝a", "＋a", "－a", "＠a")) {
      List<@Nullable String> row = valuesOf(text + "|-1.5E-7");
      assertThat(Spreadsheet.CSV.line(columns, row)).isEqualTo("\"'" + text + "\",-1.5E-7\r\n");
      assertThat(Spreadsheet.TAB_SEPARATED.line(columns, row)).contains("'" + text);
    }
    assertThat(Spreadsheet.CSV.line(columns, valuesOf("a,\"b\"|")))
        .isEqualTo("\"a,\"\"b\"\"\",\r\n");
  }
}
