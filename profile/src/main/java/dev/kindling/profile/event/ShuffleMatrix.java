package dev.kindling.profile.event;

import java.util.List;

/**
 * How many records went from each map partition to each reduce partition. Beyond {@link #MAX_SIDE}
 * partitions, neighbours share a row or a column.
 *
 * @param records a row for each bin of map partitions, with a column for each bin of reducers
 */
public record ShuffleMatrix(int mappers, int reducers, List<List<Long>> records) {
  public static final int MAX_SIDE = 32;

  /** The row or column of one of this many partitions. */
  public static int binOf(int partition, int partitions) {
    return (int) ((long) partition * Math.min(partitions, MAX_SIDE) / partitions);
  }
}
