package dev.kindling.engine.storage;

import dev.kindling.engine.serial.Block;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the map tasks of one shuffle wrote. Empty buckets take neither space nor time. */
public final class MapOutputs<T> {
  private final Map<Integer, Written<T>> byMapper = new TreeMap<>();
  private @Nullable Map<Integer, List<Block<T>>> byReducer;

  /** What one map task wrote for one reduce partition. */
  public record Bucket<T>(int reducer, List<Block<T>> blocks) {}

  private record Written<T>(Executor holder, List<Bucket<T>> buckets) {}

  /** The map partitions, of so many, whose output does not exist. */
  public synchronized int[] missing(int mappers) {
    return byMapper.size() == mappers
        ? new int[0]
        : IntStream.range(0, mappers).filter(mapper -> !byMapper.containsKey(mapper)).toArray();
  }

  /** The blocks for a reduce partition, in the order of the map partitions. */
  public synchronized List<Block<T>> blocksFor(int reducer) {
    if (byReducer == null) {
      byReducer = new HashMap<>();
      for (Written<T> written : byMapper.values()) {
        for (Bucket<T> bucket : written.buckets()) {
          byReducer
              .computeIfAbsent(bucket.reducer(), _ -> new ArrayList<>())
              .addAll(bucket.blocks());
        }
      }
    }
    return byReducer.getOrDefault(reducer, List.of());
  }

  /** If two jobs wrote the same output, the first stands, since it may have been read already. */
  synchronized void put(int mapper, Executor holder, List<Bucket<T>> buckets) {
    if (byMapper.putIfAbsent(mapper, new Written<>(holder, buckets)) == null) {
      byReducer = null;
    }
  }

  synchronized void dropAllFrom(Executor lost) {
    byMapper.values().removeIf(written -> written.holder().equals(lost));
    byReducer = null;
  }
}
