package dev.kindling.visualizers.chart;

import dev.kindling.visualizers.drawing.Column;
import dev.kindling.visualizers.drawing.Sheet;
import dev.kindling.visualizers.style.Role;
import dev.kindling.visualizers.style.TextStyle;

/** The line above a chart: a title, and a remark at the right. */
final class Heading {
  private static final double HEIGHT = 24;

  private Heading() {}

  /** Draws it and returns the room below. A remark in any colour but grey is bold. */
  static Column draw(Sheet sheet, Column column, String title, String remark, Role remarkInk) {
    double baseline = column.top() + 13;
    sheet.text(title, column.x(), baseline, TextStyle.HEADING, Role.TEXT);
    TextStyle style = remarkInk == Role.MUTED ? TextStyle.SMALL : TextStyle.SMALL_BOLD;
    double room = column.width() - TextStyle.HEADING.width(title) - 8;
    String shown = style.firstThatFits(room, remark, remark.replace("largest ", ""));
    sheet.rightText(shown, column.right(), baseline, style, remarkInk);
    return column.below(HEIGHT);
  }
}
