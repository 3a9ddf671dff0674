package dev.kindling.visualizers.dag;

import dev.kindling.visualizers.dag.PlanShape.StageShape;
import dev.kindling.visualizers.layout.Graph;
import dev.kindling.visualizers.layout.LayeredLayout;
import dev.kindling.visualizers.layout.Placement;
import dev.kindling.visualizers.layout.RowLayout;
import dev.kindling.visualizers.layout.Spacing;
import dev.kindling.visualizers.layout.StackLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Where the stages of a plan go, and the operators within each.
 *
 * @param operators for each stage, measured from the top left of its operators' area
 */
record DagLayout(Placement stages, List<Placement> operators) {
  private static final Spacing BETWEEN_STAGES = new Spacing(124, 200, 60, true);
  private static final Spacing BETWEEN_OPERATORS = new Spacing(17, 17, 26, false);
  private static final int MOST_STAGES_ABREAST = 3;
  private static final int REMEMBERED = 128;

  /** A layered layout of more nodes is slow to make and rarely fits, so it is not tried. */
  private static final int MOST_LAYERED = 24;

  private static final Map<Key, DagLayout> RECENT = new LinkedHashMap<>(16, 0.75f, true);

  private record Key(PlanShape shape, double width) {}

  /** The lowest layout that fits the width, or else the narrowest. Recent ones are remembered. */
  static DagLayout of(PlanShape shape, double width) {
    var key = new Key(shape, width);
    synchronized (RECENT) {
      DagLayout known = RECENT.get(key);
      if (known != null) {
        return known;
      }
    }
    DagLayout layout = best(shape, width);
    synchronized (RECENT) {
      RECENT.put(key, layout);
      if (RECENT.size() > REMEMBERED) {
        RECENT.remove(RECENT.keySet().iterator().next());
      }
    }
    return layout;
  }

  private static DagLayout best(PlanShape shape, double width) {
    List<DagLayout> candidates = new ArrayList<>();
    Set<Graph> tried = new HashSet<>();
    for (double stageWidth : stageWidths(width)) {
      Map<StageShape, Placement> alike = new HashMap<>();
      List<Placement> operators =
          shape.stages().stream()
              .map(stage -> alike.computeIfAbsent(stage, _ -> placeOperators(stage, stageWidth)))
              .toList();
      var graph =
          new Graph(operators.stream().map(StageBox::sizeAround).toList(), shape.shuffles());
      if (tried.add(graph)) {
        placeStages(graph, width).forEach(at -> candidates.add(new DagLayout(at, operators)));
      }
    }
    return Collections.min(
        candidates,
        Comparator.comparingDouble((DagLayout layout) -> Math.max(width, layout.stages.width()))
            .thenComparingDouble(layout -> layout.stages.height()));
  }

  /** The widths at which stages fit abreast, with and without a shuffle between them. */
  private static List<Double> stageWidths(double width) {
    List<Double> widths = new ArrayList<>(List.of(width));
    for (int abreast = 2; abreast <= MOST_STAGES_ABREAST; abreast++) {
      widths.add(width / abreast - 20);
      widths.add((width - BETWEEN_STAGES.across() * (abreast - 1)) / abreast);
    }
    return widths;
  }

  private static List<Placement> placeStages(Graph graph, double width) {
    if (graph.isChain()) {
      return List.of(RowLayout.place(graph, BETWEEN_STAGES, width));
    }
    Placement stack = StackLayout.place(graph, BETWEEN_STAGES);
    if (graph.nodes().size() > MOST_LAYERED) {
      return List.of(stack);
    }
    return List.of(
        LayeredLayout.rightwards(graph, BETWEEN_STAGES),
        LayeredLayout.downwards(graph, BETWEEN_STAGES),
        stack);
  }

  private static Placement placeOperators(StageShape stage, double stageWidth) {
    double width = StageBox.roomForOperators(stageWidth);
    var graph = new Graph(stage.names().stream().map(OperatorBox::size).toList(), stage.edges());
    if (!graph.isChain() && graph.nodes().size() <= MOST_LAYERED) {
      Placement layered = LayeredLayout.rightwards(graph, BETWEEN_OPERATORS);
      if (layered.width() <= width) {
        return layered;
      }
    }
    return RowLayout.place(graph, BETWEEN_OPERATORS, width);
  }
}
