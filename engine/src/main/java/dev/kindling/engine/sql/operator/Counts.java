package dev.kindling.engine.sql.operator;

/** The middle step of a counting sort. */
public final class Counts {
  private Counts() {}

  /** Replaces the size of each bucket by the place where it starts. */
  public static void toStarts(int[] counts, int first) {
    int next = first;
    for (int bucket = 0; bucket < counts.length; bucket++) {
      int count = counts[bucket];
      counts[bucket] = next;
      next += count;
    }
  }
}
