package dev.kindling.visualizers.chart;

import dev.kindling.visualizers.drawing.Shapes;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.ui.RectangleEdge;

/** Paints flat bars with round corners, none so low that it looks like nothing. */
final class RoundedBars extends StandardXYBarPainter {
  private static final double LOWEST = 1.5;

  @Override
  public void paintBar(
      Graphics2D graphics,
      XYBarRenderer renderer,
      int series,
      int item,
      RectangularShape bar,
      RectangleEdge base) {
    double height = bar.getHeight() == 0 ? 0 : Math.max(LOWEST, bar.getHeight());
    Rectangle2D box = Shapes.box(bar.getX(), bar.getMaxY() - height, bar.getWidth(), height);
    graphics.setPaint(renderer.getItemPaint(series, item));
    graphics.fill(Shapes.rounded(box, 2));
  }
}
