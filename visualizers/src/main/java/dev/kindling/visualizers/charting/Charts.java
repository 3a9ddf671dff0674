package dev.kindling.visualizers.charting;

import dev.kindling.visualizers.picture.ChartKind;
import dev.kindling.visualizers.picture.ChartPicture;
import java.util.List;

/** Makes charts. Each is of all the rows, or says what it leaves out. */
public final class Charts {
  private Charts() {}

  /** The chart that the words of a call of {@code chart} ask for. */
  public static ChartPicture of(Rows rows, List<String> words) {
    return of(rows, new ChartChoices(rows.columns()).read(words));
  }

  /** A chart of these rows. */
  public static ChartPicture of(Rows rows, ChartSpec spec) {
    return spec.kind() == ChartKind.HISTOGRAM
        ? Histogram.of(rows, spec.x())
        : new RowChart(rows, spec).make();
  }
}
