package dev.kindling.visualizers.plot;

import dev.kindling.visualizers.charting.RoundNumbers;
import dev.kindling.visualizers.charting.Rows;
import dev.kindling.visualizers.charting.Values;
import dev.kindling.visualizers.drawing.Column;
import dev.kindling.visualizers.drawing.Shapes;
import dev.kindling.visualizers.drawing.Sheet;
import dev.kindling.visualizers.picture.ChartKind;
import dev.kindling.visualizers.picture.ChartPicture;
import dev.kindling.visualizers.style.Role;
import dev.kindling.visualizers.style.TextStyle;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.DoubleStream;

/** The span of an axis, and the places on it that have a label. */
record Axis(double least, double greatest, List<Tick> ticks) {
  record Tick(double value, String label) {}

  /** From one round number to another. */
  static Axis ofNumbers(Rows.Range range, int steps, boolean whole) {
    List<Tick> ticks =
        RoundNumbers.covering(range, steps, whole ? 1 : 0).stream()
            .map(number -> new Tick(RoundNumbers.valueOf(number), RoundNumbers.textOf(number)))
            .toList();
    return new Axis(ticks.getFirst().value(), ticks.getLast().value(), ticks);
  }

  /** For a chart's figures. Bars start at 0, or their lengths would mislead. */
  static Axis ofFigures(ChartPicture chart, int steps) {
    double[] figures =
        chart.points().stream()
            .flatMap(point -> point.figures().stream())
            .flatMapToDouble(figure -> Values.number(figure).stream())
            .toArray();
    boolean bars = chart.form() == ChartKind.BAR || chart.form() == ChartKind.HISTOGRAM;
    DoubleStream spanned =
        DoubleStream.concat(
            DoubleStream.of(figures), bars ? DoubleStream.of(0) : DoubleStream.empty());
    return ofNumbers(
        Rows.Range.of(spanned).orElse(new Rows.Range(0, 1)),
        steps,
        allWhole(DoubleStream.of(figures)));
  }

  /** For a chart's x. */
  static Axis across(ChartPicture chart, int steps) {
    double[] xs = chart.points().stream().mapToDouble(ChartPicture.Point::x).toArray();
    Rows.Range range = Rows.Range.of(DoubleStream.of(xs)).orElseThrow();
    return switch (chart.scale()) {
      case NUMBERS -> ofNumbers(range, steps, allWhole(DoubleStream.of(xs)));
      case TIME -> new Axis(range.least(), range.greatest(), TimeTicks.within(range, steps));
      case LABELS ->
          new Axis(
              range.least() - 0.5,
              range.greatest() + 0.5,
              chart.points().stream()
                  .map(point -> new Tick(point.x(), TextStyle.SMALL.elide(point.label(), 110)))
                  .distinct()
                  .toList());
    };
  }

  /** How far along a value lies, from 0 to 1. Halves keep the widest span finite. */
  double share(double value) {
    double span = greatest / 2 - least / 2;
    return span == 0 ? 0.5 : (value / 2 - least / 2) / span;
  }

  double xOf(double value, Rectangle2D area) {
    return area.getX() + share(value) * area.getWidth();
  }

  double yOf(double value, Rectangle2D area) {
    return area.getMaxY() - share(value) * area.getHeight();
  }

  /** Writes the labels under an area, but for those that would touch another. */
  void labelBelow(Sheet sheet, Rectangle2D area, Column room) {
    double freeFrom = Double.NEGATIVE_INFINITY;
    for (Tick tick : ticks) {
      double width = TextStyle.SMALL.width(tick.label());
      double x = xOf(tick.value(), area);
      double left = Math.max(room.x(), Math.min(x - width / 2, room.right() - width));
      if (left >= freeFrom) {
        sheet.fill(Shapes.box(Math.floor(x), area.getMaxY(), 1, 4), Role.BORDER);
        sheet.text(tick.label(), left, area.getMaxY() + 17, TextStyle.SMALL, Role.MUTED);
        freeFrom = left + width + 10;
      }
    }
  }

  private static boolean allWhole(DoubleStream numbers) {
    return numbers.allMatch(number -> number == Math.rint(number));
  }
}
