package dev.kindling.visualizers.layout;

import dev.kindling.visualizers.drawing.Shapes;
import dev.kindling.visualizers.layout.Placement.Route;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/**
 * Sets nodes like words in a paragraph: left to right, and on in the next row when one is full. A
 * layered layout cannot be held to a width, and this can.
 */
public final class RowLayout {

  private final Spacing spacing;
  private final List<Rectangle2D> boxes = new ArrayList<>();
  private final List<Integer> rowOfNode = new ArrayList<>();
  private final List<Double> rowBottoms = new ArrayList<>();

  private RowLayout(Spacing spacing) {
    this.spacing = spacing;
  }

  /** Places a graph within a width, which only a single wider node can exceed. */
  public static Placement place(Graph graph, Spacing spacing, double width) {
    var layout = new RowLayout(spacing);
    List<Graph.Node> row = new ArrayList<>();
    double used = 0;
    for (Graph.Node node : graph.nodes()) {
      if (!row.isEmpty() && used + node.width() > width) {
        layout.addRow(row, width);
        row.clear();
        used = 0;
      }
      row.add(node);
      used += node.width() + spacing.across();
    }
    layout.addRow(row, width);
    return Placement.around(layout.boxes, graph.edges().stream().map(layout::route).toList());
  }

  private void addRow(List<Graph.Node> row, double width) {
    double top = rowBottoms.isEmpty() ? 0 : rowBottoms.getLast() + spacing.down();
    double spare = width - row.stream().mapToDouble(Graph.Node::width).sum();
    double share = Math.floor(spare / Math.max(1, row.size() - 1));
    double gap = Math.clamp(share, spacing.across(), spacing.widestAcross());
    double x = 0;
    double bottom = top;
    for (Graph.Node node : row) {
      boxes.add(Shapes.box(x, top, node.width(), node.height()));
      rowOfNode.add(rowBottoms.size());
      x += node.width() + gap;
      bottom = Math.max(bottom, top + node.height());
    }
    rowBottoms.add(bottom);
  }

  private Route route(Graph.Edge edge) {
    Rectangle2D from = boxes.get(edge.from());
    Rectangle2D to = boxes.get(edge.to());
    int rowsDown = rowOfNode.get(edge.to()) - rowOfNode.get(edge.from());
    if (rowsDown == 0 && edge.to() == edge.from() + 1) {
      return straight(from, to);
    }
    double gutter = rowBottoms.get(rowOfNode.get(edge.from())) + gutterDepth(edge);
    double entry = to.getX() + Spacing.ENTRY;
    double exit =
        from.getX() == to.getX() && rowsDown == 1 ? entry : from.getMaxX() - Spacing.ENTRY;
    List<Point2D> points = new ArrayList<>(List.of(Shapes.point(exit, from.getMaxY())));
    if (rowsDown > 1) {
      double margin = -gutterDepth(edge) / 2;
      double lastGutter = to.getY() - spacing.down() + gutterDepth(edge);
      points.addAll(leg(exit, margin, gutter));
      points.addAll(leg(margin, entry, lastGutter));
    } else if (exit != entry) {
      points.addAll(leg(exit, entry, gutter));
    }
    points.add(Shapes.point(entry, rowsDown == 0 ? to.getMaxY() : to.getY()));
    double labelTop = to.getY() - Spacing.SIDE_LABEL_HEIGHT - Spacing.SIDE_LABEL_MARGIN;
    return new Route(List.copyOf(points), Spacing.labelBeside(entry, labelTop), false);
  }

  /** Edges that pass other nodes keep to tracks of their own, apart from a row's last edge. */
  private double gutterDepth(Graph.Edge edge) {
    if (edge.to() == edge.from() + 1) {
      return spacing.labelled() ? 12 : 9;
    }
    return edge.to() % 2 == 0 ? 13 : 17;
  }

  private static List<Point2D> leg(double fromX, double toX, double y) {
    return List.of(Shapes.point(fromX, y), Shapes.point(toX, y));
  }

  private static Route straight(Rectangle2D from, Rectangle2D to) {
    double y = Math.min(from.getCenterY(), to.getCenterY());
    double height = Spacing.CROSSED_LABEL_HEIGHT;
    Rectangle2D label =
        Shapes.box(from.getMaxX(), y - height / 2, to.getX() - from.getMaxX(), height);
    return new Route(leg(from.getMaxX(), to.getX(), y), label, true);
  }
}
