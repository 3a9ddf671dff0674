package dev.kindling.visualizers.charting;

import dev.kindling.profile.text.Formats;
import dev.kindling.visualizers.picture.ChartKind;
import dev.kindling.visualizers.picture.ChartPicture;
import dev.kindling.visualizers.picture.TableColumn;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Counts all of a column's numbers in bins with round edges. */
final class Histogram {
  private static final int FEWEST_BINS = 8;
  private static final int MOST_BINS = 36;

  private Histogram() {}

  static ChartPicture of(Rows rows, int place) {
    TableColumn column = rows.columns().get(place);
    long total = rows.count();
    List<ChartPicture.Point> bins = new ArrayList<>();
    long counted = 0;
    Optional<Rows.Range> range = rows.range(place);
    if (range.isPresent()) {
      List<BigDecimal> edges = edgesOf(range.get(), total, column.holdsWholeNumbers());
      List<Double> places = edges.stream().map(RoundNumbers::valueOf).toList();
      List<Long> counts = rows.countBetween(place, places);
      for (int bin = 0; bin < counts.size(); bin++) {
        String label =
            RoundNumbers.textOf(edges.get(bin))
                + " to under "
                + RoundNumbers.textOf(edges.get(bin + 1));
        bins.add(
            new ChartPicture.Point(label, places.get(bin), List.of(counts.get(bin).toString())));
        counted += counts.get(bin);
      }
      bins.add(new ChartPicture.Point("", places.getLast(), List.of()));
    }
    List<String> notes = new ArrayList<>(List.of(Formats.count(total, "row") + "."));
    if (counted < total) {
      notes.add(
          "Left out as null, NaN or infinite: " + Formats.count(total - counted, "value") + ".");
    }
    return new ChartPicture(
        ChartKind.HISTOGRAM,
        column.name(),
        ChartPicture.Scale.NUMBERS,
        List.of("rows"),
        bins,
        notes);
  }

  /** A bin ends under its upper edge, so the last edge must lie above the greatest number. */
  private static List<BigDecimal> edgesOf(Rows.Range range, long total, boolean whole) {
    int bins = Math.clamp(Math.round(2 * Math.sqrt((double) total)), FEWEST_BINS, MOST_BINS);
    List<BigDecimal> edges = new ArrayList<>(RoundNumbers.covering(range, bins, whole ? 1 : 0));
    if (edges.getLast().doubleValue() <= range.greatest()) {
      edges.add(edges.getLast().add(edges.get(1).subtract(edges.getFirst())));
    }
    return edges;
  }
}
