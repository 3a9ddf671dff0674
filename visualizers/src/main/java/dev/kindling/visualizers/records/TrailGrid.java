package dev.kindling.visualizers.records;

import dev.kindling.profile.trail.Trail.Step;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Puts a trail's steps into rows and lanes. A step is above all that read it. Its first input goes
 * on in its lane, and each other one opens a new lane.
 */
final class TrailGrid {
  private static final int UNPLACED = -1;

  private final int[] heights;
  private final int[] lanes;
  private int laneCount = 1;
  private int rowCount = 1;

  TrailGrid(List<Step> steps) {
    heights = new int[steps.size()];
    lanes = new int[steps.size()];
    Arrays.fill(lanes, 0, steps.size() - 1, UNPLACED);
    for (int step = steps.size() - 1; step >= 0; step--) {
      int freeLane = lanes[step];
      for (int input : steps.get(step).inputs()) {
        heights[input] = Math.max(heights[input], heights[step] + 1);
        rowCount = Math.max(rowCount, heights[input] + 1);
        if (lanes[input] == UNPLACED) {
          lanes[input] = freeLane == UNPLACED ? laneCount++ : freeLane;
          freeLane = UNPLACED;
        }
      }
    }
  }

  int laneCount() {
    return laneCount;
  }

  int rowCount() {
    return rowCount;
  }

  int laneOf(int step) {
    return lanes[step];
  }

  /** The steps of a row, which is counted from the top. */
  int[] row(int row) {
    return IntStream.range(0, heights.length)
        .filter(step -> heights[step] == rowCount - 1 - row)
        .toArray();
  }
}
