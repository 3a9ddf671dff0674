package dev.kindling.visualizers.drawing;

import java.awt.geom.Rectangle2D;

/** Hands out boxes of one height from left to right, and starts a new row when one is full. */
public final class Flowing {
  private final Column column;
  private final double height;
  private final double gap;
  private final double rowGap;
  private double used;
  private double rowTop;

  public Flowing(Column column, double height, double gap, double rowGap) {
    this.column = column;
    this.height = height;
    this.gap = gap;
    this.rowGap = rowGap;
    rowTop = column.top();
  }

  /** The place of the next box. */
  public Rectangle2D next(double width) {
    if (used > 0 && used + width > column.width()) {
      used = 0;
      rowTop += height + rowGap;
    }
    Rectangle2D box = Shapes.box(column.x() + used, rowTop, width, height);
    used += width + gap;
    return box;
  }

  /** The room below the last row, of which there is always one. */
  public Column rest() {
    return column.from(rowTop + height);
  }
}
