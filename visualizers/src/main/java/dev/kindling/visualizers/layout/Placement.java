package dev.kindling.visualizers.layout;

import dev.kindling.visualizers.drawing.Shapes;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Where a graph's nodes and edges lie, in the graph's order, measured from its top left. */
public record Placement(List<Rectangle2D> nodes, List<Route> routes, double width, double height) {
  /** The placement that is just large enough for these nodes. */
  static Placement around(List<Rectangle2D> nodes, List<Route> routes) {
    return new Placement(
        List.copyOf(nodes),
        routes,
        nodes.stream().mapToDouble(Rectangle2D::getMaxX).max().orElse(0),
        nodes.stream().mapToDouble(Rectangle2D::getMaxY).max().orElse(0));
  }

  /**
   * An edge's way.
   *
   * @param label the room kept free for its label
   * @param crossesLabel whether it runs through the middle of that room, and not down its left side
   */
  public record Route(List<Point2D> points, Rectangle2D label, boolean crossesLabel) {
    /** The same way, somewhere else. */
    public Route moved(double right, double down) {
      List<Point2D> moved =
          points.stream().map(at -> Shapes.point(at.getX() + right, at.getY() + down)).toList();
      return new Route(moved, Shapes.moved(label, right, down), crossesLabel);
    }
  }
}
