package dev.kindling.spark;

import dev.kindling.engine.rdd.Partitioning;
import org.jspecify.annotations.Nullable;

/** Places keys by the ranges that a sort found in a sample of them. */
@SuppressWarnings("UnusedTypeParameter") // Spark's class has them.
public final class RangePartitioner<K, V> extends Partitioner {
  private static final long serialVersionUID = 1;

  final Partitioning.Range<?> ranges;

  RangePartitioner(Partitioning.Range<?> ranges) {
    this.ranges = ranges;
  }

  @Override
  public int numPartitions() {
    return ranges.numPartitions();
  }

  @Override
  public int getPartition(Object key) {
    return ranges.getPartition(key);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RangePartitioner<?, ?> that && ranges.equals(that.ranges);
  }

  @Override
  public int hashCode() {
    return ranges.hashCode();
  }
}
