package dev.kindling.visualizers.charting;

import static java.util.stream.Collectors.joining;

import dev.kindling.visualizers.picture.ChartKind;
import dev.kindling.visualizers.picture.TableColumn;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fills in what was not said about a chart, from the names and types of the columns. */
public record ChartGuess(List<TableColumn> columns) {
  private static final int MOST_GUESSED_SERIES = 3;
  private static final Pattern IDENTIFIER =
      Pattern.compile("(?i:(?:.*[_ ])?(?:id|key|year))|.*[a-z]Id");

  /** The chart of this kind that suits the columns best. */
  public ChartSpec of(ChartKind kind) {
    int measure = measures(ChartSpec.ROW_NUMBER).getFirst();
    return along(
        kind,
        kind == ChartKind.HISTOGRAM
            ? measure
            : across(kind, numbers().size() == 1 ? measure : ChartSpec.ROW_NUMBER));
  }

  /** The chart of this kind along a given x axis. */
  public ChartSpec along(ChartKind kind, int x) {
    if (kind == ChartKind.HISTOGRAM) {
      return new ChartSpec(kind, x, List.of());
    }
    int most = kind == ChartKind.SCATTER ? 1 : MOST_GUESSED_SERIES;
    return new ChartSpec(kind, x, measures(x).stream().limit(most).toList());
  }

  /** The places of the columns that hold numbers. */
  public List<Integer> numbers() {
    return where(TableColumn::holdsNumbers).toList();
  }

  /** The kind that suits all the columns. */
  ChartKind kind() {
    if (where(TableColumn::holdsTimes).findAny().isPresent()) {
      return ChartKind.LINE;
    }
    if (numbers().size() < columns.size()) {
      return ChartKind.BAR;
    }
    return columns.size() == 1 ? ChartKind.HISTOGRAM : ChartKind.SCATTER;
  }

  /** The best x axis but for one column, which is drawn along it. */
  int across(ChartKind kind, int drawn) {
    Stream<Integer> times = where(TableColumn::holdsTimes);
    Stream<Integer> labels = where(column -> !column.holdsNumbers() && !column.holdsTimes());
    Stream<Integer> numbers = numbers().stream();
    Stream<Stream<Integer>> bestFirst =
        switch (kind) {
          case BAR -> Stream.of(labels, times, numbers);
          case LINE -> Stream.of(times, numbers.filter(place -> place == 0), labels);
          case SCATTER, HISTOGRAM -> {
            List<Integer> measures = measures(ChartSpec.ROW_NUMBER);
            yield Stream.of(
                measures.stream().filter(_ -> measures.size() > 1), times, numbers, labels);
          }
        };
    return bestFirst
        .flatMap(each -> each)
        .filter(place -> place != drawn)
        .findFirst()
        .orElse(ChartSpec.ROW_NUMBER);
  }

  /**
   * The columns of numbers other than x, and without those that only identify a row, as far as that
   * leaves any.
   */
  private List<Integer> measures(int x) {
    if (numbers().isEmpty()) {
      throw new IllegalArgumentException(
          "A chart needs a column of numbers, so count or cast first. The columns are "
              + listed()
              + ".");
    }
    List<Integer> others = numbers().stream().filter(place -> place != x).toList();
    List<Integer> measures =
        others.stream()
            .filter(place -> !IDENTIFIER.matcher(columns.get(place).name()).matches())
            .toList();
    return Stream.of(measures, others)
        .filter(each -> !each.isEmpty())
        .findFirst()
        .orElse(numbers());
  }

  String listed() {
    return columns.stream()
        .map(column -> column.name() + " (" + column.type() + ")")
        .collect(joining(", "));
  }

  Stream<Integer> where(Predicate<TableColumn> test) {
    return IntStream.range(0, columns.size())
        .boxed()
        .filter(place -> test.test(columns.get(place)));
  }
}
