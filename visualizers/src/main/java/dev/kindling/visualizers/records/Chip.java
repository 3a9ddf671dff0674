package dev.kindling.visualizers.records;

import dev.kindling.visualizers.drawing.Column;
import dev.kindling.visualizers.drawing.Flowing;
import dev.kindling.visualizers.drawing.Shapes;
import dev.kindling.visualizers.drawing.Sheet;
import dev.kindling.visualizers.style.Series;
import dev.kindling.visualizers.style.TextStyle;
import java.awt.geom.Rectangle2D;

/** One record, drawn as a small coloured tile. */
record Chip(String text, Series colour) {
  static final double HEIGHT = 20;
  static final double GAP = 2;
  private static final double NARROWEST = 17;
  private static final double PADDING = 8;

  /** How wide it is drawn if it may take this much. */
  double width(double room) {
    double wanted = Math.ceil(TextStyle.SMALL_CODE.width(text)) + PADDING;
    return Math.max(NARROWEST, Math.min(wanted, room));
  }

  /** Rows of chips that start at the top of a column. */
  static Flowing rows(Column column) {
    return new Flowing(column, HEIGHT, GAP, 3);
  }

  void draw(Sheet sheet, Rectangle2D box) {
    sheet.fill(Shapes.rounded(box, 4), colour);
    String shown = TextStyle.SMALL_CODE.elide(text, box.getWidth() - PADDING);
    sheet.centredText(
        shown, box.getCenterX(), box.getY() + 14, TextStyle.SMALL_CODE, colour.lettering());
  }
}
