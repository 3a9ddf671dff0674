package dev.kindling.engine.storage;

import java.util.ArrayList;
import java.util.List;

/** Finds a reduce partition's buckets among all map outputs, without a look at the empty ones. */
final class ReducerIndex<T> {
  private final List<MapOutput<T>> outputs;

  /** Where each reduce partition's entries end. */
  private final int[] ends;

  /** An output's place above a bucket's number. */
  private final long[] entries;

  ReducerIndex(List<MapOutput<T>> outputs, int reducers) {
    this.outputs = outputs;
    ends = new int[reducers + 1];
    for (MapOutput<T> output : outputs) {
      for (int bucket = 0; bucket < output.bucketCount(); bucket++) {
        ends[output.reducerOf(bucket) + 1]++;
      }
    }
    for (int reducer = 0; reducer < reducers; reducer++) {
      ends[reducer + 1] = Math.addExact(ends[reducer + 1], ends[reducer]);
    }
    entries = new long[ends[reducers]];
    for (int place = 0; place < outputs.size(); place++) {
      MapOutput<T> output = outputs.get(place);
      for (int bucket = 0; bucket < output.bucketCount(); bucket++) {
        entries[ends[output.reducerOf(bucket)]++] = (long) place << Integer.SIZE | bucket;
      }
    }
  }

  /** In the order of the outputs. */
  List<MapOutput.Bucket<T>> bucketsFor(int reducer) {
    List<MapOutput.Bucket<T>> buckets = new ArrayList<>();
    for (int at = reducer == 0 ? 0 : ends[reducer - 1]; at < ends[reducer]; at++) {
      buckets.add(
          new MapOutput.Bucket<>(
              outputs.get((int) (entries[at] >>> Integer.SIZE)), (int) entries[at]));
    }
    return buckets;
  }
}
