package dev.kindling.visualizers.charting;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.profile.text.Formats;
import dev.kindling.visualizers.picture.ChartKind;
import dev.kindling.visualizers.picture.ChartPicture;
import dev.kindling.visualizers.picture.ChartPicture.Point;
import dev.kindling.visualizers.picture.ChartPicture.Scale;
import dev.kindling.visualizers.picture.TableColumn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Makes a chart in which a row is a bar or a point. */
final class RowChart {
  private static final int MOST_BAR_ROWS = 40;
  private static final int MOST_BARS = 90;
  private static final int MOST_READ = 100_000;
  private static final int MOST_POINTS = 2_000;
  private static final int LONGEST_LABEL = 200;

  private final Rows rows;
  private final ChartSpec spec;
  private final Scale scale;
  private final boolean numbered;
  private final List<String> notes = new ArrayList<>();
  private final Map<String, Integer> placesOfLabels = new HashMap<>();

  RowChart(Rows rows, ChartSpec spec) {
    this.rows = rows;
    this.spec = spec;
    numbered = spec.x() == ChartSpec.ROW_NUMBER;
    scale = scaleOf(rows.columns(), spec);
  }

  ChartPicture make() {
    List<Point> points = pointsOf(read());
    noteMissingFigures(points);
    noteRepeats(points);
    List<Point> shown =
        switch (spec.kind()) {
          case LINE -> line(points);
          case SCATTER -> scatter(points);
          case BAR, HISTOGRAM -> points;
        };
    List<String> series = spec.ys().stream().map(y -> rows.columns().get(y).name()).toList();
    return new ChartPicture(spec.kind(), spec.across(rows.columns()), scale, series, shown, notes);
  }

  private static Scale scaleOf(List<TableColumn> columns, ChartSpec spec) {
    if (spec.kind() == ChartKind.BAR) {
      return Scale.LABELS;
    }
    if (spec.x() == ChartSpec.ROW_NUMBER || columns.get(spec.x()).holdsNumbers()) {
      return Scale.NUMBERS;
    }
    return columns.get(spec.x()).holdsTimes() ? Scale.TIME : Scale.LABELS;
  }

  /** Each row has the series' figures, and then x. */
  private List<List<@Nullable String>> read() {
    List<Integer> columns = new ArrayList<>(spec.ys());
    if (!numbered) {
      columns.add(spec.x());
    }
    int most =
        spec.kind() == ChartKind.BAR
            ? Math.min(MOST_BAR_ROWS, MOST_BARS / spec.ys().size())
            : MOST_READ;
    List<List<@Nullable String>> first = rows.first(columns, most + 1);
    if (first.size() <= most) {
      notes.add(Formats.count(first.size(), "row") + ".");
      return first;
    }
    long total = rows.count();
    if (numbered || scale == Scale.LABELS) {
      notes.add(
          "Only the first " + Formats.number(most) + " of " + Formats.count(total, "row") + ".");
      return first.subList(0, most);
    }
    List<List<@Nullable String>> sample = rows.sample(columns, (double) most / total);
    notes.add(
        "A random "
            + Formats.number(sample.size())
            + " of "
            + Formats.count(total, "row")
            + " were read, so extremes may be missing.");
    return sample;
  }

  private List<Point> pointsOf(List<List<@Nullable String>> read) {
    List<Point> points = new ArrayList<>();
    for (List<@Nullable String> row : read) {
      String x = numbered ? String.valueOf(points.size() + 1) : row.getLast();
      String label = Formats.brief(requireNonNullElse(x, "null"), LONGEST_LABEL);
      placeOf(x)
          .ifPresent(
              place -> points.add(new Point(label, place, row.subList(0, spec.ys().size()))));
    }
    if (points.size() < read.size()) {
      notes.add(
          "Left out with no place on the x axis: "
              + Formats.count(read.size() - points.size(), "row")
              + ".");
    }
    return points;
  }

  private OptionalDouble placeOf(@Nullable String x) {
    return switch (scale) {
      case NUMBERS -> Values.number(x);
      case TIME -> Values.time(x);
      case LABELS ->
          OptionalDouble.of(
              placesOfLabels.computeIfAbsent(String.valueOf(x), _ -> placesOfLabels.size()));
    };
  }

  private void noteMissingFigures(List<Point> points) {
    long missing =
        points.stream()
            .flatMap(point -> point.figures().stream())
            .filter(figure -> Values.number(figure).isEmpty())
            .count();
    if (missing > 0) {
      notes.add("Not drawn as null, NaN or infinite: " + Formats.count(missing, "value") + ".");
    }
  }

  private void noteRepeats(List<Point> points) {
    if (spec.kind() != ChartKind.SCATTER
        && points.stream().mapToDouble(Point::x).distinct().count() < points.size()) {
      notes.add(
          "Some rows have the same "
              + spec.across(rows.columns())
              + ". Each is drawn; nothing is summed.");
    }
  }

  private List<Point> line(List<Point> points) {
    List<Point> sorted = points.stream().sorted(Comparator.comparingDouble(Point::x)).toList();
    if (sorted.size() <= MOST_POINTS) {
      return sorted;
    }
    List<Point> kept = Thinning.keepingPeaks(sorted, MOST_POINTS);
    notes.add(
        "Drawn through "
            + Formats.count(kept.size(), "point")
            + ": the highest and lowest among their neighbours.");
    return kept;
  }

  private List<Point> scatter(List<Point> points) {
    if (points.size() <= MOST_POINTS) {
      return points;
    }
    List<Point> kept = Thinning.keepingOutermost(points, MOST_POINTS);
    notes.add(
        "Only "
            + Formats.count(kept.size(), "point")
            + " are drawn: the outermost, and others at random.");
    return kept;
  }
}
