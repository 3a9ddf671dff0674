package dev.kindling.engine.rdd;

import dev.kindling.engine.data.Refusal;
import dev.kindling.profile.event.ShuffleInput;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Where an RDD's keys are. Two RDDs with equal partitionings can be joined without a shuffle. */
public sealed interface Partitioning extends KeyPlacer {
  ShuffleInput.Kind kind();

  /** By the key's hash code. */
  record Hash(int numPartitions) implements Partitioning {
    @Override
    public int getPartition(Object key) {
      Refusal.ifArrayKey(key);
      return Math.floorMod(Objects.hashCode(key), numPartitions);
    }

    @Override
    public ShuffleInput.Kind kind() {
      return ShuffleInput.Kind.HASH;
    }
  }

  /**
   * By ranges of keys.
   *
   * @param bounds the greatest key of each range but the last, in rising order
   */
  record Range<K>(List<K> bounds, Comparator<K> order, boolean ascending) implements Partitioning {
    @Override
    public int numPartitions() {
      return bounds.size() + 1;
    }

    @Override
    @SuppressWarnings("unchecked")
    public int getPartition(Object key) {
      int found = Collections.binarySearch(bounds, (K) key, order);
      int range = found < 0 ? -found - 1 : found;
      return ascending ? range : bounds.size() - range;
    }

    @Override
    public ShuffleInput.Kind kind() {
      return ShuffleInput.Kind.RANGE;
    }
  }

  /** By the user's own code. */
  record Custom(KeyPlacer placer) implements Partitioning {
    @Override
    public int numPartitions() {
      return placer.numPartitions();
    }

    @Override
    public int getPartition(Object key) {
      return placer.getPartition(key);
    }

    @Override
    public ShuffleInput.Kind kind() {
      return ShuffleInput.Kind.CUSTOM;
    }
  }
}
