package dev.kindling.profile.event;

import java.util.List;

/**
 * The heaviest keys on their way into a shuffle.
 *
 * @param records all records, of every key
 * @param combined whether they were counted ahead of a map-side combine, so that fewer were moved
 * @param heaviest the heaviest first
 */
public record KeyStats(long records, boolean combined, List<HeavyKey> heaviest) {
  /**
   * One key and its weight.
   *
   * @param name the key as text, cut short if it is long
   * @param partition where the shuffle sends it
   * @param estimated whether the count comes from a sketch that overflowed
   */
  public record HeavyKey(String name, long records, int partition, boolean estimated) {}
}
