package dev.kindling.spark;

import dev.kindling.engine.rdd.KeyPlacer;
import java.io.Serializable;

/**
 * Chooses each key's partition. Override {@code equals} too, so that needless shuffles are saved.
 */
public abstract class Partitioner implements KeyPlacer, Serializable {
  private static final long serialVersionUID = 1;

  @Override
  public abstract int numPartitions();

  @Override
  public abstract int getPartition(Object key);
}
