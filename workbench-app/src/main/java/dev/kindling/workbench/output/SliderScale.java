package dev.kindling.workbench.output;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The partition counts along a slider, whose positions run from 0 to 1. The steps widen above 16,
 * so that small counts stay within reach of the mouse when there are thousands of partitions.
 */
public final class SliderScale {
  private static final int MIN_RANGE = 8;
  private static final int STEPS_PER_DOUBLING = 8;

  private final List<Integer> stops;

  /** A scale that has both counts, and room to grow the RDD as well as to shrink it. */
  public SliderScale(int partitions, int target) {
    int end = Math.max(MIN_RANGE, Math.max(target, 2 * partitions));
    IntStream steps = IntStream.iterate(1, count -> count > 0 && count < end, SliderScale::next);
    stops =
        IntStream.concat(steps, IntStream.of(Math.max(1, partitions), target, end))
            .distinct()
            .sorted()
            .boxed()
            .toList();
  }

  /** The distance between the positions of two neighbouring counts. */
  public double step() {
    return 1.0 / (stops.size() - 1);
  }

  /** The count nearest to a position. */
  public int countAt(double position) {
    return stops.get((int) Math.round(position / step()));
  }

  /** Where one of the scale's counts is. */
  public double positionOf(int count) {
    return stops.indexOf(count) * step();
  }

  private static int next(int count) {
    return count + Math.max(1, Integer.highestOneBit(count) / STEPS_PER_DOUBLING);
  }
}
