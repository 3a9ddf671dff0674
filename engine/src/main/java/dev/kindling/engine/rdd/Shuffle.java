package dev.kindling.engine.rdd;

import dev.kindling.engine.storage.MapOutputs;
import dev.kindling.profile.event.ShuffleInput;
import java.io.Serializable;
import java.util.Iterator;

/**
 * A dependency on all of a parent's partitions, where a stage ends. It holds the output, which is
 * so reused by later jobs and released with the last RDD that could read it.
 *
 * @param <T> the records that it moves
 */
public final class Shuffle<T> implements Dependency {
  private final Rdd<?> parent;
  private final MapSide<T> mapSide;
  private final int partitions;
  private final MapOutputs<T> outputs = new MapOutputs<>();

  /** What a map task does with its partition. It is shipped to each. */
  public interface MapSide<T> extends Serializable {
    /** How many partitions it writes to. */
    int partitions();

    ShuffleInput.Kind kind();

    /** Whether its records have keys to count. */
    default boolean hasKeys() {
      return kind() != ShuffleInput.Kind.ROUND_ROBIN;
    }

    /** Whether it writes one record for each key, however many it reads. */
    default boolean combines() {
      return false;
    }

    void write(Iterator<?> records, int mapPartition, ShuffleWriter<T> writer) throws Exception;
  }

  public Shuffle(Rdd<?> parent, MapSide<T> mapSide) {
    PartitionCounts.requireFor(parent, mapSide.partitions());
    parent.call().driver().checkSerializable(mapSide);
    this.parent = parent;
    this.mapSide = mapSide;
    partitions = mapSide.partitions();
  }

  @Override
  public Rdd<?> parent() {
    return parent;
  }

  public MapSide<T> mapSide() {
    return mapSide;
  }

  /** How many partitions it writes to. */
  public int partitions() {
    return partitions;
  }

  public MapOutputs<T> outputs() {
    return outputs;
  }

  /** The parent's partitions whose map task has yet to run. */
  public int[] missing() {
    return outputs.missing(parent.partitionCount());
  }
}
