package dev.kindling.visualizers.chart;

import dev.kindling.visualizers.drawing.Sheet;
import dev.kindling.visualizers.style.Role;
import dev.kindling.visualizers.style.TextStyle;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;

/** An axis that is only labels, at round whole numbers from 0 on. */
final class LabelledAxis extends NumberAxis {
  private final double tickSpacing;
  private final transient LongFunction<String> label;

  /** Makes an axis whose labels are at least this many pixels apart. */
  LabelledAxis(Sheet sheet, double tickSpacing, LongFunction<String> label) {
    this.tickSpacing = tickSpacing;
    this.label = label;
    setAxisLineVisible(false);
    setTickMarksVisible(false);
    setTickLabelFont(TextStyle.SMALL.font());
    setTickLabelPaint(sheet.color(Role.MUTED));
    setTickLabelInsets(new RectangleInsets(4, 4, 4, 4));
  }

  @Override
  public List<NumberTick> refreshTicks(
      Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
    boolean level = RectangleEdge.isTopOrBottom(edge);
    double length = level ? area.getWidth() : area.getHeight();
    long step = roundStep(getRange().getLength() * tickSpacing / length);
    TextAnchor anchor = level ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
    List<NumberTick> ticks = new ArrayList<>();
    for (long value = 0; value <= getUpperBound(); value += step) {
      String text = value == 0 && !level ? "0" : label.apply(value);
      double end = valueToJava2D((double) value, area, edge) + TextStyle.SMALL.width(text) / 2;
      if (!level || end <= area.getMaxX()) {
        ticks.add(new NumberTick(value, text, anchor, anchor, 0));
      }
    }
    return ticks;
  }

  /** The first of 1, 2, 5, 10, 20 and so on that is no smaller than this. */
  private static long roundStep(double least) {
    long power = (long) Math.pow(10, Math.floor(Math.log10(Math.max(1, least))));
    return LongStream.of(1, 2, 5)
        .map(digit -> digit * power)
        .filter(step -> (double) step >= least)
        .findFirst()
        .orElse(10 * power);
  }
}
