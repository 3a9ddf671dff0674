package dev.kindling.visualizers.drawing;

import java.awt.geom.Rectangle2D;

/** Free room on a sheet: a strip that is open at the bottom. */
public record Column(double x, double top, double width) {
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

  /** Its top end, as a box of this height. */
  public Rectangle2D box(double height) {
    return Shapes.box(x, top, width, height);
  }
}
