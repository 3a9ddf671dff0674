package dev.kindling.visualizers.drawing;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.UnaryOperator;

/** Free room on a sheet: a strip that is open at the bottom. */
public record Column(double x, double top, double width) {
  private static final double WIDEST_ROW_GAP = 16;

  public double right() {
    return x + width;
  }

  /** What is left after using this much height. */
  public Column below(double height) {
    return new Column(x, top + height, width);
  }

  /** This strip from another height on. */
  public Column from(double newTop) {
    return new Column(x, newTop, width);
  }

  /** This strip with a margin at its top and on both sides. */
  public Column inset(double margin) {
    return new Column(x + margin, top + margin, width - 2 * margin);
  }

  /** One of several equal strips, side by side with gaps between them. */
  public Column part(int index, int parts, double gap) {
    double each = Math.floor((width - gap * (parts - 1)) / parts);
    return new Column(x + index * (each + gap), top, each);
  }

  /** Has parts drawn so many abreast, row after row, and gives the room below the last row. */
  public Column grid(int abreast, double gap, List<UnaryOperator<Column>> parts) {
    Column row = this;
    double bottom = top;
    for (int i = 0; i < parts.size(); i++) {
      if (i > 0 && i % abreast == 0) {
        row = from(bottom + Math.min(gap, WIDEST_ROW_GAP));
      }
      bottom = Math.max(bottom, parts.get(i).apply(row.part(i % abreast, abreast, gap)).top());
    }
    return from(bottom);
  }

  /** Its top end, as a box of this height. */
  public Rectangle2D box(double height) {
    return Shapes.box(x, top, width, height);
  }
}
