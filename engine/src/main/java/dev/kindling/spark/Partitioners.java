package dev.kindling.spark;

import dev.kindling.engine.rdd.Partitioning;

/** Translates between the API's partitioners and the engine's. Not part of Spark's API. */
public final class Partitioners {
  private Partitioners() {}

  public static Partitioning toEngine(Partitioner partitioner) {
    if (partitioner.getClass() == HashPartitioner.class) {
      return new Partitioning.Hash(partitioner.numPartitions());
    }
    return partitioner instanceof RangePartitioner<?, ?> sorted
        ? sorted.ranges
        : new Partitioning.Custom(partitioner);
  }

  /** Only the user's own partitioners ever become an RDD's custom partitioning. */
  public static Partitioner toApi(Partitioning partitioning) {
    return switch (partitioning) {
      case Partitioning.Hash hash -> new HashPartitioner(hash.numPartitions());
      case Partitioning.Range<?> ranges -> new RangePartitioner<>(ranges);
      case Partitioning.Custom custom -> (Partitioner) custom.placer();
    };
  }
}
