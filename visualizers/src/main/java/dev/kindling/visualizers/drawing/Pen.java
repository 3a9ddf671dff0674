package dev.kindling.visualizers.drawing;

import dev.kindling.visualizers.style.Ink;
import dev.kindling.visualizers.style.Role;
import java.awt.BasicStroke;

/** How a line is drawn. */
public record Pen(Ink ink, double width, boolean dashed) {
  /** The outline of a plain box. */
  public static final Pen BORDER = solid(Role.BORDER, 1);

  public static Pen solid(Ink ink, double width) {
    return new Pen(ink, width, false);
  }

  public static Pen dashed(Ink ink, double width) {
    return new Pen(ink, width, true);
  }

  BasicStroke stroke() {
    float[] pattern = width > 1 ? new float[] {5, 4} : new float[] {2.5f, 2};
    float[] dashes = dashed ? pattern : null;
    return new BasicStroke(
        (float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 10, dashes, 0);
  }
}
