package dev.kindling.engine.rdd;

import static java.util.Objects.requireNonNull;

import dev.kindling.engine.data.KeySketch;
import dev.kindling.engine.data.Refusal;
import dev.kindling.engine.serial.BlockWriter;
import dev.kindling.engine.serial.Copies;
import dev.kindling.engine.storage.MapOutputs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts one map task's records into a bucket for each reduce partition. */
public final class ShuffleWriter<T> {
  private final List<@Nullable BlockWriter<T>> byReducer;
  private final List<Integer> usedReducers = new ArrayList<>();
  private final KeySketch keys = new KeySketch(Copies::of);

  @SuppressWarnings("unchecked")
  public ShuffleWriter(int partitions) {
    byReducer = Arrays.asList((BlockWriter<T>[]) new BlockWriter<?>[partitions]);
  }

  public void add(int reducer, T record) {
    if (reducer < 0 || reducer >= byReducer.size()) {
      throw new Refusal(
          "The partitioner gave partition "
              + reducer
              + ", but has only 0 to "
              + (byReducer.size() - 1));
    }
    BlockWriter<T> bucket = byReducer.get(reducer);
    if (bucket == null) {
      bucket = new BlockWriter<>();
      byReducer.set(reducer, bucket);
      usedReducers.add(reducer);
    }
    bucket.add(record);
  }

  /** Where a keyed shuffle counts its keys. */
  public KeySketch keys() {
    return keys;
  }

  /** The buckets that have records. */
  public List<MapOutputs.Bucket<T>> finish() {
    List<MapOutputs.Bucket<T>> buckets = new ArrayList<>(usedReducers.size());
    for (int reducer : usedReducers) {
      buckets.add(
          new MapOutputs.Bucket<>(reducer, requireNonNull(byReducer.get(reducer)).finish()));
    }
    return buckets;
  }
}
