package dev.kindling.engine.sampling;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Partitions get the successive numbers of a sample's seed as their own. Tasks share it. */
final class PartitionSeeds {
  private final Random random;
  private final List<Long> drawn = new ArrayList<>();

  PartitionSeeds(long seed) {
    random = new Random(seed);
  }

  synchronized long of(int partition) {
    while (drawn.size() <= partition) {
      drawn.add(random.nextLong());
    }
    return drawn.get(partition);
  }
}
