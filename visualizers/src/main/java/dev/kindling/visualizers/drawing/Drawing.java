package dev.kindling.visualizers.drawing;

import dev.kindling.visualizers.style.Role;
import dev.kindling.visualizers.style.Theme;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A picture laid out and coloured. It never changes, so any thread may paint or query it. */
public final class Drawing {
  /** Glyphs and smoothed edges reach a little past their bounds. */
  private static final int BLEED = 3;

  private final Theme theme;
  private final double width;
  private final double height;
  private final List<Mark> marks;
  private final List<Region> regions;

  /** A line of text and the room that it takes. */
  public record Caption(String text, Rectangle2D bounds) {}

  Drawing(Theme theme, double width, double height, List<Mark> marks, List<Region> regions) {
    this.theme = theme;
    this.width = width;
    this.height = height;
    this.marks = List.copyOf(marks);
    this.regions = List.copyOf(regions);
  }

  /** The width that was asked for, or more if the picture cannot be made that narrow. */
  public double width() {
    return width;
  }

  public double height() {
    return height;
  }

  /** The colour that it is meant to be painted on. */
  public Color background() {
    return Role.CANVAS.in(theme);
  }

  /** Paints all of it, with no background. It sets no transform and no clip. */
  public void paint(Graphics2D graphics) {
    paint(graphics, new Rectangle2D.Double(0, 0, width, height));
  }

  /** Paints what reaches into one part of it. No clip is needed, which JavaFX is slow with. */
  public void paint(Graphics2D graphics, Rectangle2D part) {
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    Rectangle2D visible = Shapes.grown(part, BLEED);
    for (Mark mark : marks) {
      if (visible.intersects(mark.bounds())) {
        mark.paint(graphics);
      }
    }
  }

  /** The topmost thing at a point, in the drawing's own coordinates. */
  public Optional<Hit> hitAt(double x, double y) {
    return regions.reversed().stream()
        .filter(region -> region.area().contains(x, y))
        .findFirst()
        .map(region -> new Hit(region.text().get(), region.target()));
  }

  /** Where a target is drawn, so that it can be scrolled into view. */
  public Optional<Rectangle2D> boundsOf(Target target) {
    return regions.stream()
        .filter(region -> region.target().equals(target))
        .findFirst()
        .map(region -> region.area().getBounds2D());
  }

  /** All the text that it shows, in the order drawn: what a screen reader can say of it. */
  public List<Caption> captions() {
    List<Caption> captions = new ArrayList<>();
    for (Mark mark : marks) {
      if (mark instanceof Mark.Text text) {
        captions.add(new Caption(text.text(), text.bounds().getBounds2D()));
      }
    }
    return captions;
  }
}
