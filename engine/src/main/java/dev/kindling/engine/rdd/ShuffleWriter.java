package dev.kindling.engine.rdd;

import dev.kindling.engine.data.KeySketch;
import dev.kindling.engine.data.Refusal;
import dev.kindling.engine.data.SampledTimer;
import dev.kindling.engine.disk.ScratchFile;
import dev.kindling.engine.serial.Block;
import dev.kindling.engine.serial.BlockFile;
import dev.kindling.engine.serial.BlockWriter;
import dev.kindling.engine.serial.Copies;
import dev.kindling.engine.serial.Gauge;
import dev.kindling.engine.storage.MapOutput;
import dev.kindling.engine.storage.TaskMemory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts one map task's records into a bucket for each reduce partition, and spills them. */
public class ShuffleWriter<T> {
  /** What a bucket costs before it has a record. */
  private static final int BUCKET_BYTES = 64;

  private final TaskMemory memory;
  private final TaskMemory.Claim claim;
  private final SampledTimer timer;
  private final List<@Nullable Bucket<T>> byReducer;
  private final List<Bucket<T>> used = new ArrayList<>();
  private final KeySketch keys = new KeySketch(Copies::of);
  private Gauge gauge = new Gauge();
  private @Nullable ScratchFile spills;

  private static final class Bucket<T> {
    final int reducer;
    final List<Block<T>> blocks = new ArrayList<>(1);
    @Nullable BlockWriter<T> inMemory;

    Bucket(int reducer) {
      this.reducer = reducer;
    }

    List<Block<T>> takeFromMemory() {
      List<Block<T>> taken = inMemory == null ? List.of() : inMemory.finish();
      inMemory = null;
      return taken;
    }
  }

  /** The time that writing takes is added to the timer. */
  @SuppressWarnings("unchecked")
  public ShuffleWriter(int partitions, TaskMemory memory, SampledTimer timer) {
    this.memory = memory;
    this.timer = timer;
    claim = memory.claim();
    byReducer = Arrays.asList((Bucket<T>[]) new Bucket<?>[partitions]);
  }

  public void add(int reducer, T record) throws IOException {
    long started = timer.start();
    writerFor(reducer).add(record);
    timer.stop(started);
    if (!claim.covers(gauge.bytes())) {
      spill();
    }
  }

  /** Where a keyed shuffle counts its keys. */
  public KeySketch keys() {
    return keys;
  }

  /** Where a combine ahead of the shuffle gets its memory. */
  public TaskMemory memory() {
    return memory;
  }

  /** The buckets that have records. What is still in memory stays there. */
  public MapOutput<T> finish() throws IOException {
    long started = System.nanoTime();
    List<MapOutput.Bucket<T>> buckets = new ArrayList<>(used.size());
    for (Bucket<T> bucket : used) {
      bucket.blocks.addAll(bucket.takeFromMemory());
      buckets.add(new MapOutput.Bucket<>(bucket.reducer, bucket.blocks));
    }
    timer.addSince(started);
    claim.insistOn(gauge.bytes());
    return new MapOutput<>(buckets, gauge.bytes());
  }

  private BlockWriter<T> writerFor(int reducer) {
    if (reducer < 0 || reducer >= byReducer.size()) {
      throw new Refusal(
          "The partitioner gave partition "
              + reducer
              + ", but has only 0 to "
              + (byReducer.size() - 1));
    }
    Bucket<T> bucket = byReducer.get(reducer);
    if (bucket == null) {
      bucket = new Bucket<>(reducer);
      byReducer.set(reducer, bucket);
      used.add(bucket);
    }
    if (bucket.inMemory == null) {
      bucket.inMemory = new BlockWriter<>(gauge);
      gauge.addBytes(BUCKET_BYTES);
    }
    return bucket.inMemory;
  }

  private void spill() throws IOException {
    long started = System.nanoTime();
    ScratchFile file = spills != null ? spills : memory.newFile();
    spills = file;
    long bytes = 0;
    try (BlockFile out = BlockFile.of(file)) {
      for (Bucket<T> bucket : used) {
        if (bucket.inMemory != null) {
          bucket.blocks.add(out.append(bucket.takeFromMemory()));
          bytes += bucket.blocks.getLast().volume().bytes();
        }
      }
    }
    memory.spilled(file, bytes);
    gauge = new Gauge();
    claim.release();
    timer.addSince(started);
  }
}
