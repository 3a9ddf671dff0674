package dev.kindling.engine.rdd;

/** The limits on how many partitions an RDD has. */
public final class PartitionCounts {
  public static final int MAX = 100_000;

  private PartitionCounts() {}

  public static void requirePositive(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("Number of partitions (" + count + ") must be positive.");
    }
  }

  public static int requireWithinLimit(long count) {
    if (count > MAX) {
      throw new IllegalArgumentException(
          "Number of partitions ("
              + count
              + ") is over the embedded engine's limit of "
              + MAX
              + ".");
    }
    return (int) count;
  }

  /** Checks a count to spread the parent over. Only an RDD without partitions fits into none. */
  public static void requireFor(Rdd<?> parent, int count) {
    if (count != 0 || parent.partitionCount() != 0) {
      requirePositive(requireWithinLimit(count));
    }
  }
}
