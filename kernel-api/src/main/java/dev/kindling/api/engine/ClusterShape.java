package dev.kindling.api.engine;

/** The size of a cluster. Cores and memory are each executor's. */
public record ClusterShape(int executors, int cores, long memoryBytes) {
  public static final int MAX_EXECUTORS = 64;
  public static final int MAX_CORES = 64;
  public static final long MIN_MEMORY_BYTES = 1L << 20;

  /** Refuses a shape beyond the limits. */
  public ClusterShape {
    requireCount("executors", executors, MAX_EXECUTORS);
    requireCount("cores", cores, MAX_CORES);
    if (memoryBytes < MIN_MEMORY_BYTES) {
      throw new IllegalArgumentException("memory must be at least 1m");
    }
  }

  private static void requireCount(String name, int count, int max) {
    if (count < 1 || count > max) {
      throw new IllegalArgumentException(name + " must be from 1 to " + max + ", not " + count);
    }
  }
}
