package dev.kindling.visualizers.plot;

import dev.kindling.visualizers.charting.Values;
import dev.kindling.visualizers.drawing.Column;
import dev.kindling.visualizers.drawing.Pen;
import dev.kindling.visualizers.drawing.Shapes;
import dev.kindling.visualizers.drawing.Sheet;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.picture.ChartKind;
import dev.kindling.visualizers.picture.ChartPicture;
import dev.kindling.visualizers.picture.ChartPicture.Point;
import dev.kindling.visualizers.style.Ink;
import dev.kindling.visualizers.style.Role;
import dev.kindling.visualizers.style.TextStyle;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws lines, dots or bins between two axes. */
final class XyPlot {
  private static final double HEIGHT = 220;
  private static final double AXIS = 40;
  private static final double MARGIN = 8;
  private static final int MOST_DOTS_ON_A_LINE = 60;
  private static final int MOST_LARGE_DOTS = 300;

  private final Sheet sheet;
  private final ChartPicture chart;
  private final List<Point> points;
  private final Axis across;
  private final Axis up;
  private final Rectangle2D area;

  private XyPlot(Sheet sheet, Column room, ChartPicture chart) {
    this.sheet = sheet;
    this.chart = chart;
    points = chart.points();
    up = Axis.ofFigures(chart, 6);
    double labels =
        up.ticks().stream()
            .mapToDouble(tick -> TextStyle.SMALL.width(tick.label()))
            .max()
            .orElse(0);
    double left = Math.ceil(labels) + MARGIN;
    area = Shapes.box(room.x() + left, room.top(), room.width() - left - MARGIN, HEIGHT);
    across = Axis.across(chart, Math.max(2, (int) (area.getWidth() / 75)));
  }

  static Column draw(Sheet sheet, Column room, ChartPicture chart) {
    var plot = new XyPlot(sheet, room, chart);
    plot.drawAxes(room);
    for (int series = 0; series < chart.series().size(); series++) {
      switch (chart.form()) {
        case LINE -> plot.drawLine(series);
        case SCATTER -> plot.drawDots(series);
        case HISTOGRAM, BAR -> plot.drawBins();
      }
    }
    if (chart.form() == ChartKind.LINE) {
      plot.answerByStrips();
    }
    return room.below(HEIGHT + AXIS);
  }

  private void drawAxes(Column room) {
    for (Axis.Tick tick : up.ticks()) {
      double y = Math.floor(up.yOf(tick.value(), area));
      sheet.fill(
          Shapes.box(area.getX(), y, area.getWidth(), 1),
          tick.value() == 0 ? Role.BORDER : Role.GRID);
      sheet.rightText(tick.label(), area.getX() - MARGIN, y + 4, TextStyle.SMALL, Role.MUTED);
    }
    across.labelBelow(sheet, area, room);
    String name = TextStyle.SMALL_BOLD.elide(chart.across(), area.getWidth());
    sheet.centredText(
        name, area.getCenterX(), area.getMaxY() + 34, TextStyle.SMALL_BOLD, Role.MUTED);
  }

  /** A missing figure is a gap, and a point between two gaps is a dot. */
  private void drawLine(int series) {
    Ink ink = ChartSheet.inkOf(series);
    var line = new Path2D.Double();
    for (int index = 0; index < points.size(); index++) {
      Optional<Point2D> found = placeOf(index, series);
      if (found.isEmpty()) {
        continue;
      }
      Point2D place = found.get();
      boolean starts = placeOf(index - 1, series).isEmpty();
      if (starts) {
        line.moveTo(place.getX(), place.getY());
      } else {
        line.lineTo(place.getX(), place.getY());
      }
      if (points.size() <= MOST_DOTS_ON_A_LINE
          || (starts && placeOf(index + 1, series).isEmpty())) {
        sheet.fill(dot(place, 3), ink);
      }
    }
    sheet.outline(line, Pen.solid(ink, points.size() <= MOST_LARGE_DOTS ? 2 : 1.2));
  }

  /** The pointer gets the point that is nearest along x, or the one that it is on. */
  private void answerByStrips() {
    for (int index = 0; index < points.size(); index++) {
      double left = index == 0 ? area.getX() - MARGIN : (xOf(index - 1) + xOf(index)) / 2;
      double right =
          index == points.size() - 1 ? area.getMaxX() + MARGIN : (xOf(index) + xOf(index + 1)) / 2;
      answer(Shapes.box(left, area.getY(), right - left, HEIGHT), index);
    }
    for (int series = 0; series < chart.series().size(); series++) {
      answerByDots(series);
    }
  }

  private void drawDots(int series) {
    boolean few = points.size() <= MOST_LARGE_DOTS;
    Ink ink = ChartSheet.inkOf(series).withOpacity(few ? 0.8 : 0.5);
    for (int index = 0; index < points.size(); index++) {
      placeOf(index, series).ifPresent(place -> sheet.fill(dot(place, few ? 3.5 : 2.2), ink));
    }
    answerByDots(series);
  }

  private void answerByDots(int series) {
    IntStream.range(0, points.size())
        .forEach(index -> placeOf(index, series).ifPresent(place -> answer(dot(place, 5), index)));
  }

  /** No bin with a row in it is so low that it looks empty. */
  private void drawBins() {
    for (int bin = 0; bin < points.size() - 1; bin++) {
      double width = xOf(bin + 1) - xOf(bin);
      double height = area.getMaxY() - placeOf(bin, 0).orElseThrow().getY();
      if (height > 0) {
        double shown = Math.max(2, height);
        Rectangle2D bar = Shapes.box(xOf(bin) + 0.5, area.getMaxY() - shown, width - 1, shown);
        sheet.fill(Shapes.rounded(bar, 2), ChartSheet.inkOf(0));
      }
      answer(Shapes.box(xOf(bin), area.getY(), width, HEIGHT), bin);
    }
  }

  private void answer(Shape where, int index) {
    sheet.hit(where, Target.NONE, () -> chart.describe(points.get(index), "\n"));
  }

  private double xOf(int index) {
    return across.xOf(points.get(index).x(), area);
  }

  private Optional<Point2D> placeOf(int index, int series) {
    if (index < 0 || index >= points.size()) {
      return Optional.empty();
    }
    return Values.number(points.get(index).figures().get(series)).stream()
        .mapToObj(value -> Shapes.point(xOf(index), up.yOf(value, area)))
        .findFirst();
  }

  private static Shape dot(Point2D centre, double radius) {
    return new Ellipse2D.Double(
        centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius);
  }
}
