package dev.kindling.visualizers.layout;

import dev.kindling.visualizers.drawing.Shapes;
import dev.kindling.visualizers.layout.Placement.Route;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Sets nodes one below the other, with the edges that pass some by on rails at the left. It stays
 * narrow where a layered layout fans out, as when every round of a loop reads the same stage. A
 * node's outgoing edges share one label.
 */
public final class StackLayout {
  private static final double RAIL_GAP = 12;
  private static final double TURN = 16;

  private final List<Rectangle2D> boxes = new ArrayList<>();
  private final Map<Graph.Edge, Integer> rails = new HashMap<>();
  private final double margin;

  private StackLayout(Graph graph, Spacing spacing) {
    int railCount = assignRails(graph);
    margin = railCount == 0 ? 0 : (railCount + 0.5) * RAIL_GAP;
    double top = 0;
    for (Graph.Node node : graph.nodes()) {
      boxes.add(Shapes.box(margin, top, node.width(), node.height()));
      top += node.height() + spacing.down();
    }
  }

  /** Places a graph in a single column. */
  public static Placement place(Graph graph, Spacing spacing) {
    var layout = new StackLayout(graph, spacing);
    return Placement.around(layout.boxes, graph.edges().stream().map(layout::route).toList());
  }

  /** Gives each bundle the innermost rail that is free, and returns how many there are. */
  private int assignRails(Graph graph) {
    List<Integer> busyUntil = new ArrayList<>();
    for (List<Graph.Edge> bundle : bundles(graph)) {
      int start = bundle.getFirst().from();
      int rail = 0;
      while (rail < busyUntil.size() && busyUntil.get(rail) > start) {
        rail++;
      }
      if (rail == busyUntil.size()) {
        busyUntil.add(0);
      }
      for (Graph.Edge edge : bundle) {
        busyUntil.set(rail, Math.max(busyUntil.get(rail), edge.to()));
        rails.put(edge, rail);
      }
    }
    return busyUntil.size();
  }

  /** Edges can share a rail without ambiguity if all have one source, or all one target. */
  private static Collection<List<Graph.Edge>> bundles(Graph graph) {
    Map<Integer, List<Graph.Edge>> bySource =
        graph.edges().stream()
            .filter(edge -> edge.to() > edge.from() + 1)
            .distinct()
            .collect(Collectors.groupingBy(Graph.Edge::from, TreeMap::new, Collectors.toList()));
    Map<Set<Integer>, List<Graph.Edge>> byTargets = new LinkedHashMap<>();
    for (List<Graph.Edge> edges : bySource.values()) {
      Set<Integer> ends = new HashSet<>();
      edges.forEach(edge -> ends.add(edge.to()));
      if (ends.size() > 1) {
        ends.add(edges.getFirst().from());
      }
      byTargets.computeIfAbsent(ends, _ -> new ArrayList<>()).addAll(edges);
    }
    return byTargets.values();
  }

  private Route route(Graph.Edge edge) {
    double x = margin + Spacing.ENTRY;
    double from = boxes.get(edge.from()).getMaxY();
    double to = boxes.get(edge.to()).getY();
    List<Point2D> points = new ArrayList<>(List.of(Shapes.point(x, from)));
    Integer rail = rails.get(edge);
    if (rail != null) {
      double railX = margin - (rail + 1) * RAIL_GAP;
      points.add(Shapes.point(x, from + TURN));
      points.add(Shapes.point(railX, from + TURN));
      points.add(Shapes.point(railX, to - TURN - 4));
      points.add(Shapes.point(x, to - TURN - 4));
    }
    points.add(Shapes.point(x, to));
    return new Route(List.copyOf(points), Spacing.labelBeside(x, from + 8), false);
  }
}
