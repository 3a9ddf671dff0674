package dev.kindling.visualizers.picture;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.kindling.profile.text.Formats;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A chart of a result.
 *
 * @param across the name of what lies along the x axis
 * @param series the names of the figures that each point has
 * @param points for a histogram, each bin's lower edge, and then the last one's upper edge with no
 *     figure
 * @param notes which rows it shows, and what it leaves out
 */
@JsonTypeName("chart")
public record ChartPicture(
    ChartKind form,
    String across,
    Scale scale,
    List<String> series,
    List<Point> points,
    List<String> notes)
    implements Picture {
  private static final int TEXT_LINES = 40;

  /** What a point's x is. */
  public enum Scale {
    /** The place of its label among the distinct labels. */
    LABELS,
    NUMBERS,
    /** Milliseconds from the start of 1970 to what its clock reads. */
    TIME
  }

  /**
   * One row, or one bin.
   *
   * @param figures each series' value as a table writes it, which may be null or not finite
   */
  public record Point(String label, double x, List<@Nullable String> figures) {
    /** A figure as it is read out. */
    public String figure(int series) {
      return requireNonNullElse(figures.get(series), "null");
    }
  }

  /** Such as "sales, cost by city". */
  public String title() {
    return form == ChartKind.HISTOGRAM
        ? "Distribution of " + across
        : String.join(", ", series) + " by " + across;
  }

  /** The points that have figures. */
  public List<Point> plotted() {
    return points.stream().filter(point -> !point.figures().isEmpty()).toList();
  }

  /** A point's label, and each figure with its name. */
  public String describe(Point point, String separator) {
    return IntStream.range(0, series.size())
        .mapToObj(each -> separator + series.get(each) + ": " + point.figure(each))
        .collect(joining("", across + ": " + point.label(), ""));
  }

  /** The same chart, with one more thing said first. */
  public ChartPicture noting(String note) {
    List<String> all = Stream.concat(Stream.of(note), notes.stream()).toList();
    return new ChartPicture(form, across, scale, series, points, all);
  }

  @Override
  public String text() {
    List<Point> plotted = plotted();
    List<String> lines = new ArrayList<>();
    lines.add(form.title() + " chart: " + title());
    plotted.stream().limit(TEXT_LINES).forEach(point -> lines.add("  " + describe(point, "  ")));
    if (plotted.size() > TEXT_LINES) {
      lines.add("  and " + Formats.count(plotted.size() - TEXT_LINES, "more point"));
    }
    lines.addAll(notes);
    return lines.stream().map(Formats::printable).collect(joining("\n"));
  }
}
