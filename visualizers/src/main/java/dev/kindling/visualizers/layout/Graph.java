package dev.kindling.visualizers.layout;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Boxes to be placed, and the arrows between them.
 *
 * @param nodes parents before children
 */
public record Graph(List<Node> nodes, List<Edge> edges) {
  /** A box's size. */
  public record Node(double width, double height) {}

  /** An arrow between two nodes, given by their positions in the list. */
  public record Edge(int from, int to) {}

  /** Whether each node leads to the next and to no other. */
  public boolean isChain() {
    return edges.size() == nodes.size() - 1
        && IntStream.range(0, edges.size()).allMatch(i -> edges.get(i).equals(new Edge(i, i + 1)));
  }
}
