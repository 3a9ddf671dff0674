package dev.kindling.visualizers.drawing;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** The few shapes that all pictures are made of. */
public final class Shapes {
  private static final double CORNER = 6;

  private Shapes() {}

  public static Rectangle2D box(double x, double y, double width, double height) {
    return new Rectangle2D.Double(x, y, width, height);
  }

  /** A box with more room on every side, or less if the margin is negative. */
  public static Rectangle2D grown(Rectangle2D box, double margin) {
    return box(
        box.getX() - margin,
        box.getY() - margin,
        box.getWidth() + 2 * margin,
        box.getHeight() + 2 * margin);
  }

  public static Rectangle2D moved(Rectangle2D box, double right, double down) {
    return box(box.getX() + right, box.getY() + down, box.getWidth(), box.getHeight());
  }

  /** A box with round corners, no rounder than its shorter side allows. */
  public static Shape rounded(Rectangle2D box, double radius) {
    double arc = Math.min(2 * radius, Math.min(box.getWidth(), box.getHeight()));
    return new RoundRectangle2D.Double(
        box.getX(), box.getY(), box.getWidth(), box.getHeight(), arc, arc);
  }

  public static Point2D point(double x, double y) {
    return new Point2D.Double(x, y);
  }

  /** The point at this distance from one point, on the way to another. */
  static Point2D towards(Point2D from, Point2D to, double distance) {
    double length = from.distance(to);
    return between(from, to, length == 0 ? 0 : distance / length);
  }

  /** The point that lies this share of the way from one point to another. */
  public static Point2D between(Point2D from, Point2D to, double share) {
    return point(
        from.getX() + (to.getX() - from.getX()) * share,
        from.getY() + (to.getY() - from.getY()) * share);
  }

  /** A line through the points, with its bends rounded. */
  static Shape route(List<Point2D> points) {
    var path = new Path2D.Double();
    path.moveTo(points.getFirst().getX(), points.getFirst().getY());
    for (int i = 1; i < points.size() - 1; i++) {
      Point2D bend = points.get(i);
      Point2D before = cornerEnd(bend, points.get(i - 1));
      Point2D after = cornerEnd(bend, points.get(i + 1));
      path.lineTo(before.getX(), before.getY());
      path.quadTo(bend.getX(), bend.getY(), after.getX(), after.getY());
    }
    path.lineTo(points.getLast().getX(), points.getLast().getY());
    return path;
  }

  /** The triangle with this tip whose base is centred on the other point. */
  static Shape arrowhead(Point2D base, Point2D tip) {
    double across = (tip.getY() - base.getY()) * 0.55;
    double along = (tip.getX() - base.getX()) * 0.55;
    return polygon(
        List.of(
            tip,
            point(base.getX() - across, base.getY() + along),
            point(base.getX() + across, base.getY() - along)));
  }

  public static Shape polygon(List<Point2D> corners) {
    var path = new Path2D.Double();
    path.moveTo(corners.getFirst().getX(), corners.getFirst().getY());
    corners.subList(1, corners.size()).forEach(next -> path.lineTo(next.getX(), next.getY()));
    path.closePath();
    return path;
  }

  private static Point2D cornerEnd(Point2D bend, Point2D neighbour) {
    return towards(bend, neighbour, Math.min(CORNER, bend.distance(neighbour) / 2));
  }
}
