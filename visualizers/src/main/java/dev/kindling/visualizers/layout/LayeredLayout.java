package dev.kindling.visualizers.layout;

import dev.kindling.visualizers.drawing.Shapes;
import dev.kindling.visualizers.layout.Placement.Route;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.EdgeLabelSideSelection;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.OrderingStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkShape;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Places a graph that branches, with ELK's layered algorithm. */
public final class LayeredLayout {
  private static final double LAYER_GAP = 14;

  static {
    LayoutMetaDataService.getInstance()
        .registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
  }

  private LayeredLayout() {}

  /** Places a graph so that its edges run to the right. */
  public static Placement rightwards(Graph graph, Spacing spacing) {
    return place(graph, spacing, Direction.RIGHT);
  }

  /** Places a graph so that its edges run down. */
  public static Placement downwards(Graph graph, Spacing spacing) {
    return place(graph, spacing, Direction.DOWN);
  }

  /** ELK does not promise that two layouts may run at once. */
  private static synchronized Placement place(Graph graph, Spacing spacing, Direction direction) {
    ElkNode root = root(spacing, direction);
    List<ElkNode> nodes = new ArrayList<>();
    for (Graph.Node size : graph.nodes()) {
      ElkNode node = ElkGraphUtil.createNode(root);
      node.setDimensions(size.width(), size.height());
      nodes.add(node);
    }
    List<ElkEdge> edges = new ArrayList<>();
    for (Graph.Edge ends : graph.edges()) {
      ElkEdge edge = ElkGraphUtil.createSimpleEdge(nodes.get(ends.from()), nodes.get(ends.to()));
      if (spacing.labelled()) {
        keepRoomForLabel(edge, spacing, direction);
      }
      edges.add(edge);
    }
    new LayeredLayoutProvider().layout(root, new BasicProgressMonitor());
    return new Placement(
        nodes.stream().map(LayeredLayout::bounds).toList(),
        edges.stream().map(edge -> route(edge, direction)).toList(),
        Math.ceil(root.getWidth()),
        Math.ceil(root.getHeight()));
  }

  private static ElkNode root(Spacing spacing, Direction direction) {
    ElkNode root = ElkGraphUtil.createGraph();
    root.setProperty(LayeredOptions.DIRECTION, direction);
    root.setProperty(LayeredOptions.PADDING, new ElkPadding(0));
    root.setProperty(LayeredOptions.SPACING_NODE_NODE, spacing.labelled() ? 20.0 : 10.0);
    root.setProperty(
        LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS,
        spacing.labelled() ? LAYER_GAP : spacing.across());
    root.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, LAYER_GAP);
    root.setProperty(LayeredOptions.SPACING_EDGE_LABEL, Spacing.SIDE_LABEL_MARGIN);
    root.setProperty(LayeredOptions.EDGE_LABELS_SIDE_SELECTION, EdgeLabelSideSelection.ALWAYS_UP);
    root.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);
    root.setProperty(LayeredOptions.CONSIDER_MODEL_ORDER_STRATEGY, OrderingStrategy.PREFER_EDGES);
    return root;
  }

  private static void keepRoomForLabel(ElkEdge edge, Spacing spacing, Direction direction) {
    // ELK passes over a label without text.
    ElkLabel label = ElkGraphUtil.createLabel("label", edge);
    if (direction == Direction.RIGHT) {
      label.setDimensions(spacing.across(), Spacing.CROSSED_LABEL_HEIGHT);
      label.setProperty(LayeredOptions.EDGE_LABELS_INLINE, true);
    } else {
      label.setDimensions(Spacing.SIDE_LABEL_WIDTH, Spacing.SIDE_LABEL_HEIGHT);
    }
  }

  private static Route route(ElkEdge edge, Direction direction) {
    ElkEdgeSection section = edge.getSections().getFirst();
    List<Point2D> points = new ArrayList<>();
    points.add(Shapes.point(section.getStartX(), section.getStartY()));
    section.getBendPoints().forEach(bend -> points.add(Shapes.point(bend.getX(), bend.getY())));
    points.add(Shapes.point(section.getEndX(), section.getEndY()));
    Rectangle2D label =
        edge.getLabels().isEmpty() ? new Rectangle2D.Double() : bounds(edge.getLabels().getFirst());
    return new Route(List.copyOf(points), label, direction == Direction.RIGHT);
  }

  /** On whole pixels, where borders are sharp. */
  private static Rectangle2D bounds(ElkShape shape) {
    return Shapes.box(
        Math.rint(shape.getX()), Math.rint(shape.getY()), shape.getWidth(), shape.getHeight());
  }
}
