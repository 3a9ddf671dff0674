package dev.kindling.visualizers.drawing;

import dev.kindling.visualizers.style.Ink;
import dev.kindling.visualizers.style.Role;
import dev.kindling.visualizers.style.TextStyle;
import java.awt.geom.Rectangle2D;
import java.util.function.Consumer;

/** Says what a picture's colours and marks mean, in rows that wrap. */
public final class Legend {
  private static final double SWATCH = 10;

  private final Sheet sheet;
  private final Flowing flow;

  public Legend(Sheet sheet, Column column) {
    this.sheet = sheet;
    flow = new Flowing(column, 18, 14, 0);
  }

  /** Adds a colour, with a longer meaning for the pointer. */
  public void add(String name, String meaning, Ink ink) {
    addMark(name, meaning, box -> sheet.fill(Shapes.rounded(box, 2), ink));
  }

  /** Adds a mark, which is drawn into the small box that it is given. */
  public void addMark(String name, String meaning, Consumer<Rectangle2D> mark) {
    Rectangle2D entry = flow.next(SWATCH + 6 + TextStyle.SMALL.width(name));
    mark.accept(Shapes.box(entry.getX(), entry.getY() + 4, SWATCH, SWATCH));
    sheet.text(name, entry.getX() + SWATCH + 5, entry.getY() + 13, TextStyle.SMALL, Role.MUTED);
    sheet.hit(entry, Target.NONE, () -> meaning);
  }

  /** The room below. */
  public Column rest() {
    return flow.rest();
  }
}
