package dev.kindling.visualizers.layout;

import dev.kindling.visualizers.drawing.Shapes;
import java.awt.geom.Rectangle2D;

/**
 * The room between nodes.
 *
 * @param across the least between neighbours in a row
 * @param widestAcross what that may grow to in a row that has room to spare
 * @param down between rows
 * @param labelled whether edges carry labels
 */
public record Spacing(double across, double widestAcross, double down, boolean labelled) {
  /** A label that an edge runs through has one line above the edge and two below. */
  static final double CROSSED_LABEL_HEIGHT = 76;

  static final double SIDE_LABEL_WIDTH = 176;
  static final double SIDE_LABEL_HEIGHT = 30;
  static final double SIDE_LABEL_MARGIN = 10;

  /** Where an edge from above comes in, measured from a node's left side. */
  static final double ENTRY = 32;

  /** The room for a label to the right of an edge that runs down at x. */
  static Rectangle2D labelBeside(double x, double top) {
    return Shapes.box(x + SIDE_LABEL_MARGIN, top, SIDE_LABEL_WIDTH, SIDE_LABEL_HEIGHT);
  }
}
