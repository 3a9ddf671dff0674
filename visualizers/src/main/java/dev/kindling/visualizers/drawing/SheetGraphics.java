package dev.kindling.visualizers.drawing;

import dev.kindling.visualizers.style.TextStyle;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.awt.image.ImageObserver;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderableImage;
import java.text.AttributedCharacterIterator;
import org.apache.batik.ext.awt.g2d.AbstractGraphics2D;
import org.apache.batik.ext.awt.g2d.GraphicContext;

/**
 * Lets a chart library draw on a sheet, so that a chart is laid out once and then painted like any
 * other marks. It takes shapes and level text in plain colours, and ignores the clip.
 */
public final class SheetGraphics extends AbstractGraphics2D {
  private final Sheet sheet;
  private final Graphics2D measurer =
      new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();

  public SheetGraphics(Sheet sheet) {
    super(false);
    this.sheet = sheet;
    gc = new GraphicContext();
    measurer.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
  }

  @Override
  public void draw(Shape shape) {
    Color color = getColor();
    double width = ((BasicStroke) getStroke()).getLineWidth();
    sheet.outline(placed(shape), Pen.solid(_ -> color, width));
  }

  @Override
  public void fill(Shape shape) {
    Color color = getColor();
    sheet.fill(placed(shape), _ -> color);
  }

  @Override
  public void drawString(String text, float x, float y) {
    Point2D at = getTransform().transform(Shapes.point(x, y), null);
    double width = getFont().getStringBounds(text, TextStyle.METRICS).getWidth();
    sheet.write(text, getFont(), getColor(), at.getX(), at.getY(), width);
  }

  @Override
  public void drawString(AttributedCharacterIterator text, float x, float y) {
    throw unsupported();
  }

  @Override
  public FontMetrics getFontMetrics(Font font) {
    return measurer.getFontMetrics(font);
  }

  @Override
  public GraphicsConfiguration getDeviceConfiguration() {
    return measurer.getDeviceConfiguration();
  }

  @Override
  public void dispose() {
    measurer.dispose();
  }

  @Override
  public Graphics create() {
    throw unsupported();
  }

  @Override
  public boolean drawImage(Image image, int x, int y, ImageObserver observer) {
    throw unsupported();
  }

  @Override
  public boolean drawImage(
      Image image, int x, int y, int width, int height, ImageObserver observer) {
    throw unsupported();
  }

  @Override
  public void drawRenderedImage(RenderedImage image, AffineTransform transform) {
    throw unsupported();
  }

  @Override
  public void drawRenderableImage(RenderableImage image, AffineTransform transform) {
    throw unsupported();
  }

  @Override
  public void copyArea(int x, int y, int width, int height, int dx, int dy) {
    throw unsupported();
  }

  @Override
  public void setXORMode(Color color) {
    throw unsupported();
  }

  /** Always a copy, since the caller may reuse its shape. */
  private Shape placed(Shape shape) {
    return getTransform().createTransformedShape(shape);
  }

  private static UnsupportedOperationException unsupported() {
    return new UnsupportedOperationException("A sheet takes only shapes and plain text");
  }
}
