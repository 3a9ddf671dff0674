package dev.kindling.engine.stats;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;

/** The ranges between rising edges. Each has its lower edge, and the last has its upper one too. */
public final class Buckets implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int NONE = -1;

  private final double[] edges;
  private final boolean even;

  /** With {@code even}, the caller promises that all are equally wide, which saves a search. */
  public Buckets(double[] edges, boolean even) {
    if (edges.length < 2) {
      throw new IllegalArgumentException(
          "A histogram needs at least two edges, not " + edges.length);
    }
    this.edges = edges.clone();
    this.even = even;
  }

  long[] count(Iterator<Double> numbers) {
    long[] counts = new long[edges.length - 1];
    while (numbers.hasNext()) {
      int bucket = even ? byWidth(numbers.next()) : bySearch(numbers.next());
      if (bucket != NONE) {
        counts[Math.min(bucket, counts.length - 1)]++;
      }
    }
    return counts;
  }

  private int byWidth(double number) {
    double least = edges[0];
    double greatest = edges[edges.length - 1];
    return least <= number && number <= greatest
        ? (int) ((number - least) / (greatest - least) * (edges.length - 1))
        : NONE;
  }

  private int bySearch(double number) {
    int found = Arrays.binarySearch(edges, number);
    if (found >= 0) {
      return found;
    }
    int edgesBelow = -found - 1;
    return edgesBelow == 0 || edgesBelow == edges.length ? NONE : edgesBelow - 1;
  }
}
