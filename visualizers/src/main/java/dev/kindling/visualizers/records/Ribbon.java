package dev.kindling.visualizers.records;

import dev.kindling.visualizers.drawing.Shapes;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A band that swings from the middle of one end to the middle of the other. */
record Ribbon(Point2D from, Point2D to, double thickness) {
  private static final int STEPS = 24;
  private static final double THINNEST = 0.75;

  /** The point on its middle line that lies this share of the way along. */
  Point2D at(double share) {
    double rest = 1 - share;
    double across = 1.5 * share * rest + share * share * share;
    double down = share * share * (3 - 2 * share);
    return Shapes.point(
        from.getX() + (to.getX() - from.getX()) * across,
        from.getY() + (to.getY() - from.getY()) * down);
  }

  /** Its outline, from its start to this share of the way. */
  Shape upTo(double share) {
    double half = Math.max(THINNEST, thickness) / 2;
    Deque<Point2D> corners = new ArrayDeque<>();
    for (int step = 0; step <= STEPS; step++) {
      Point2D middle = at(share * step / STEPS);
      corners.addFirst(Shapes.point(middle.getX(), middle.getY() - half));
      corners.addLast(Shapes.point(middle.getX(), middle.getY() + half));
    }
    return Shapes.polygon(List.copyOf(corners));
  }
}
