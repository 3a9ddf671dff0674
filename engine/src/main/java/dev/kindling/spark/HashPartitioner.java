package dev.kindling.spark;

import dev.kindling.engine.rdd.PartitionCounts;
import dev.kindling.engine.rdd.Partitioning;
import org.jspecify.annotations.Nullable;

/** Places a key by its hash code, and null in partition 0. Arrays cannot be its keys. */
public class HashPartitioner extends Partitioner {
  private static final long serialVersionUID = 1;

  private final Partitioning.Hash hash;

  public HashPartitioner(int partitions) {
    if (partitions != 0) {
      PartitionCounts.requirePositive(partitions);
    }
    hash = new Partitioning.Hash(partitions);
  }

  @Override
  public int numPartitions() {
    return hash.numPartitions();
  }

  @Override
  public int getPartition(Object key) {
    return hash.getPartition(key);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof HashPartitioner that && hash.equals(that.hash);
  }

  @Override
  public int hashCode() {
    return numPartitions();
  }
}
