package dev.kindling.engine.sql.physical.adaptive;

import java.util.ArrayList;
import java.util.List;

/** Packs neighbours into runs of about a target size. */
record Packing(long target, long least) {
  /** Where each run starts, followed by the end of the last. A run too small joins a neighbour. */
  List<Integer> borders(long[] sizes, int from, int to) {
    List<Integer> borders = new ArrayList<>(List.of(from));
    long previous = Long.MAX_VALUE;
    long current = 0;
    for (int at = from; at < to; at++) {
      if (current > 0 && sizes[at] > 0 && current + sizes[at] > target) {
        if (current >= least) {
          borders.add(at);
          previous = current;
          current = 0;
        } else if (previous < sizes[at]) {
          borders.set(borders.size() - 1, at);
          previous += current;
          current = 0;
        }
      }
      current += sizes[at];
    }
    if (current < least && borders.size() > 1) {
      borders.removeLast();
    }
    borders.add(to);
    return borders;
  }
}
