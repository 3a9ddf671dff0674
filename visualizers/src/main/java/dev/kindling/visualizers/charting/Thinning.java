package dev.kindling.visualizers.charting;

import dev.kindling.visualizers.picture.ChartPicture.Point;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Picks the points to draw from more than a chart can hold. */
final class Thinning {
  private Thinning() {}

  /** Both ends, and of each run of neighbours every series' highest and lowest. */
  static List<Point> keepingPeaks(List<Point> points, int most) {
    int runs = (most - 2) / (2 * points.getFirst().figures().size());
    int length = Math.ceilDiv(points.size(), runs);
    Set<Integer> kept = new TreeSet<>(List.of(0, points.size() - 1));
    for (int start = 0; start < points.size(); start += length) {
      keepPeaks(points, start, Math.min(points.size(), start + length), kept);
    }
    return kept.stream().map(points::get).toList();
  }

  /** The extremes along both axes, and a random choice of the rest. */
  static List<Point> keepingOutermost(List<Point> points, int most) {
    Set<Integer> kept = new TreeSet<>();
    keepPeaks(points, 0, points.size(), kept);
    keepExtremes(place -> points.get(place).x(), 0, points.size(), kept);
    var random = new Random(0);
    while (kept.size() < most) {
      kept.add(random.nextInt(points.size()));
    }
    return kept.stream().map(points::get).toList();
  }

  private static void keepPeaks(List<Point> points, int start, int end, Set<Integer> kept) {
    for (int each = 0; each < points.getFirst().figures().size(); each++) {
      int series = each;
      keepExtremes(
          place -> Values.number(points.get(place).figures().get(series)).orElse(Double.NaN),
          start,
          end,
          kept);
    }
  }

  /** Where there is no number, one point stays all the same, so that a line has its gap. */
  private static void keepExtremes(
      IntToDoubleFunction value, int start, int end, Set<Integer> kept) {
    List<Integer> finite =
        IntStream.range(start, end)
            .filter(place -> !Double.isNaN(value.applyAsDouble(place)))
            .boxed()
            .toList();
    Comparator<Integer> byValue = Comparator.comparingDouble(value::applyAsDouble);
    kept.add(finite.stream().min(byValue).orElse(start));
    kept.add(finite.stream().max(byValue).orElse(start));
  }
}
