package dev.kindling.kernel.server;

import dev.kindling.api.engine.Frame;
import dev.kindling.kernel.message.TableTask;
import dev.kindling.visualizers.charting.ChartSpec;
import dev.kindling.visualizers.charting.Charts;
import dev.kindling.visualizers.picture.NotePicture;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.visualizers.picture.PlanPicture;
import dev.kindling.visualizers.picture.Spreadsheet;
import dev.kindling.visualizers.picture.TableColumn;
import dev.kindling.visualizers.picture.TablePage;
import dev.kindling.visualizers.picture.TablePicture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pictures of one DataFrame. */
record FramePictures(Frame frame) {
  PlanPicture plan() {
    return new PlanPicture(columns(), frame.plans());
  }

  /**
   * Runs the DataFrame for the rows of one page, and one more that tells whether it is the last.
   */
  TablePicture table(TablePage page) {
    List<TableColumn> all = columns();
    List<TableColumn> shown = all.stream().limit(TablePicture.MAX_COLUMNS).toList();
    List<List<@Nullable String>> rows =
        frame.rows(orderOf(page, shown), page.offset(), TablePage.ROWS + 1);
    return new TablePicture(
        shown,
        all.size() - shown.size(),
        rows.stream().limit(TablePage.ROWS).map(FramePictures::cut).toList(),
        page,
        rows.size() > TablePage.ROWS);
  }

  /** Does a task to all the rows, in the order of a page. */
  Picture answer(TableTask task, TablePage page) {
    return switch (task) {
      case TableTask.Chart(ChartSpec spec) -> Charts.of(rows(page), spec);
      case TableTask.SaveCsv(String name) -> {
        Path file = Path.of(name);
        yield new NotePicture(
            Spreadsheet.saved(CsvFile.write(rows(page), file), file), List.of(), "");
      }
    };
  }

  FrameRows rows(TablePage page) {
    List<TableColumn> all = columns();
    return new FrameRows(
        frame, all, orderOf(page, all.stream().limit(TablePicture.MAX_COLUMNS).toList()));
  }

  private List<TableColumn> columns() {
    return frame.fields().stream()
        .map(field -> new TableColumn(field.name(), field.type(), field.nullable()))
        .toList();
  }

  /** The other columns break ties. Otherwise a row could be on two pages, and another on none. */
  private static List<Frame.SortKey> orderOf(TablePage page, List<TableColumn> columns) {
    if (page.sortedBy() == TablePage.UNSORTED) {
      return List.of();
    }
    Stream<Frame.SortKey> others =
        IntStream.range(0, columns.size())
            .filter(place -> place != page.sortedBy() && columns.get(place).hasOrder())
            .mapToObj(place -> new Frame.SortKey(place, false));
    return Stream.concat(Stream.of(new Frame.SortKey(page.sortedBy(), page.descending())), others)
        .toList();
  }

  private static List<@Nullable String> cut(List<@Nullable String> row) {
    int longest = TablePicture.MAX_VALUE_LENGTH;
    List<@Nullable String> kept = new ArrayList<>();
    for (String value : row.subList(0, Math.min(row.size(), TablePicture.MAX_COLUMNS))) {
      boolean fits = value == null || value.codePointCount(0, value.length()) <= longest;
      kept.add(
          value == null || fits
              ? value
              : value.substring(0, value.offsetByCodePoints(0, longest - 1)) + "…");
    }
    return kept;
  }
}
