package dev.kindling.visualizers.plot;

import dev.kindling.visualizers.drawing.Column;
import dev.kindling.visualizers.drawing.Legend;
import dev.kindling.visualizers.drawing.Sheet;
import dev.kindling.visualizers.picture.ChartKind;
import dev.kindling.visualizers.picture.ChartPicture;
import dev.kindling.visualizers.style.Ink;
import dev.kindling.visualizers.style.Role;
import dev.kindling.visualizers.style.Series;
import dev.kindling.visualizers.style.TextStyle;

/** Draws a chart with its title, its legend and its notes. */
public final class ChartSheet {
  private static final double WIDEST = 900;

  private ChartSheet() {}

  /** Returns the room left below. */
  public static Column draw(Sheet sheet, Column page, ChartPicture chart) {
    var room = new Column(page.x(), page.top(), Math.min(WIDEST, page.width()));
    room = sheet.paragraph(chart.title(), room, TextStyle.BODY_BOLD, Role.TEXT);
    room = sheet.paragraph(String.join(" ", chart.notes()), room, TextStyle.SMALL, Role.MUTED);
    if (chart.series().size() > 1) {
      var legend = new Legend(sheet, room.below(2));
      for (int series = 0; series < chart.series().size(); series++) {
        String name = chart.series().get(series);
        legend.add(TextStyle.SMALL.elide(name, 200), name, inkOf(series));
      }
      room = legend.rest();
    }
    room = room.below(12);
    if (chart.points().isEmpty()) {
      room = sheet.paragraph("There is nothing to draw.", room, TextStyle.BODY, Role.MUTED);
    } else if (chart.form() == ChartKind.BAR) {
      room = BarPlot.draw(sheet, room, chart);
    } else {
      room = XyPlot.draw(sheet, room, chart);
    }
    return page.from(room.top());
  }

  /** The first has the theme's own blue, which is lighter in the dark. */
  static Ink inkOf(int series) {
    return series == 0 ? Role.ACCENT : Series.of(series);
  }
}
