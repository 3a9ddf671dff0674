package dev.kindling.visualizers.plot;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.profile.text.Formats;
import dev.kindling.visualizers.charting.RoundNumbers;
import dev.kindling.visualizers.charting.Values;
import dev.kindling.visualizers.drawing.Column;
import dev.kindling.visualizers.drawing.Shapes;
import dev.kindling.visualizers.drawing.Sheet;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.picture.ChartPicture;
import dev.kindling.visualizers.style.Role;
import dev.kindling.visualizers.style.TextStyle;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws bars that lie level, so that long labels can be read. */
final class BarPlot {
  private static final double GAP = 7;
  private static final double AXIS = 24;
  private static final int LONGEST_FIGURE = 9;

  private final Sheet sheet;
  private final ChartPicture chart;
  private final double thickness;
  private final double rowHeight;
  private final Axis axis;
  private final Rectangle2D area;

  private BarPlot(Sheet sheet, Column room, ChartPicture chart) {
    this.sheet = sheet;
    this.chart = chart;
    thickness = chart.series().size() == 1 ? 17 : 12;
    rowHeight = thickness * chart.series().size() + GAP;
    double labels = widest(chart.points().stream().map(ChartPicture.Point::label));
    double left = Math.ceil(Math.min(labels, room.width() * 0.3)) + 10;
    double figures =
        widest(
            chart.points().stream().flatMap(point -> point.figures().stream()).map(BarPlot::brief));
    double width = room.width() - left - figures - 8;
    area = Shapes.box(room.x() + left, room.top(), width, rowHeight * chart.points().size());
    axis = Axis.ofFigures(chart, Math.max(2, (int) (width / 70)));
  }

  static Column draw(Sheet sheet, Column room, ChartPicture chart) {
    var plot = new BarPlot(sheet, room, chart);
    plot.drawGrid(room);
    for (int row = 0; row < chart.points().size(); row++) {
      plot.drawRow(room.below(row * plot.rowHeight).box(plot.rowHeight), chart.points().get(row));
    }
    return room.below(plot.area.getHeight() + AXIS);
  }

  private void drawGrid(Column room) {
    for (Axis.Tick tick : axis.ticks()) {
      double x = Math.floor(axis.xOf(tick.value(), area));
      sheet.fill(
          Shapes.box(x, area.getY(), 1, area.getHeight()),
          tick.value() == 0 ? Role.BORDER : Role.GRID);
    }
    axis.labelBelow(sheet, area, room);
  }

  private void drawRow(Rectangle2D row, ChartPicture.Point point) {
    String label = TextStyle.SMALL.elide(point.label(), area.getX() - row.getX() - 9);
    sheet.rightText(label, area.getX() - 8, row.getCenterY() + 4, TextStyle.SMALL, Role.TEXT);
    double zero = axis.xOf(0, area);
    for (int series = 0; series < chart.series().size(); series++) {
      String figure = point.figures().get(series);
      double value = Values.number(figure).orElse(0);
      double end = axis.xOf(value, area);
      double top = row.getY() + GAP / 2 + series * thickness;
      if (value != 0) {
        Rectangle2D bar =
            Shapes.box(Math.min(zero, end), top, Math.max(1, Math.abs(end - zero)), thickness - 1);
        sheet.fill(Shapes.rounded(bar, 2), ChartSheet.inkOf(series));
      }
      sheet.text(
          brief(figure),
          Math.max(zero, end) + 5,
          top + thickness / 2 + 3.5,
          TextStyle.SMALL,
          Role.MUTED);
    }
    sheet.hit(row, Target.NONE, () -> chart.describe(point, "\n"));
  }

  /** A long fraction is rounded and marked so. The pointer gives it whole. */
  private static String brief(@Nullable String figure) {
    if (figure == null || Values.number(figure).isEmpty()) {
      return requireNonNullElse(figure, "null");
    }
    var exact = new BigDecimal(figure);
    int digits = Math.max(LONGEST_FIGURE / 2, exact.precision() - exact.scale());
    BigDecimal shown =
        figure.length() <= LONGEST_FIGURE ? exact : exact.round(new MathContext(digits));
    return Formats.about(RoundNumbers.textOf(shown), shown.compareTo(exact) != 0);
  }

  private static double widest(Stream<String> texts) {
    return texts.mapToDouble(TextStyle.SMALL::width).max().orElse(0);
  }
}
