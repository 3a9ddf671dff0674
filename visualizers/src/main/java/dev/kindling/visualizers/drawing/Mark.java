package dev.kindling.visualizers.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;

/** One stroke of the pen, ready to be painted. */
sealed interface Mark {
  /** An area outside which it leaves no ink. */
  Rectangle2D bounds();

  void paint(Graphics2D graphics);

  /** A filled shape. */
  record Fill(Shape shape, Color color, Rectangle2D bounds) implements Mark {
    @Override
    public void paint(Graphics2D graphics) {
      graphics.setColor(color);
      graphics.fill(shape);
    }
  }

  /** A shape's outline. */
  record Outline(Shape shape, Color color, BasicStroke stroke, Rectangle2D bounds) implements Mark {
    @Override
    public void paint(Graphics2D graphics) {
      graphics.setColor(color);
      graphics.setStroke(stroke);
      graphics.draw(shape);
    }
  }

  /** A line of text. */
  record Text(String text, Font font, Color color, double baseline, Rectangle2D bounds)
      implements Mark {
    @Override
    public void paint(Graphics2D graphics) {
      graphics.setColor(color);
      graphics.setFont(font);
      graphics.drawString(text, (float) bounds.getX(), (float) baseline);
    }
  }
}
