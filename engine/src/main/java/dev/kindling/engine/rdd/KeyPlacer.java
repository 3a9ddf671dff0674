package dev.kindling.engine.rdd;

import java.io.Serializable;

/** Chooses a partition for each key. */
public interface KeyPlacer extends Serializable {
  int numPartitions();

  /** From 0 to one less than {@link #numPartitions}. */
  int getPartition(Object key);
}
