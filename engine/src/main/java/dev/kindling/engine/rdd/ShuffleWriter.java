package dev.kindling.engine.rdd;

import dev.kindling.engine.data.KeySketch;
import dev.kindling.engine.data.Refusal;
import dev.kindling.engine.data.SampledTimer;
import dev.kindling.engine.disk.ScratchFile;
import dev.kindling.engine.serial.Block;
import dev.kindling.engine.serial.BlockWriter;
import dev.kindling.engine.serial.Copies;
import dev.kindling.engine.serial.Gauge;
import dev.kindling.engine.storage.BucketRun;
import dev.kindling.engine.storage.MapOutput;
import dev.kindling.engine.storage.TaskMemory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts one map task's records into a bucket for each reduce partition, and spills them. */
public class ShuffleWriter<T> {
  /** What a bucket in memory costs, apart from its records. */
  private static final int BUCKET_BYTES = 300;

  private final TaskMemory memory;
  private final TaskMemory.Claim claim;
  private final SampledTimer timer;
  private final KeySketch keys = new KeySketch(Copies::of);

  /** For each reduce partition, what it has in memory. */
  private final List<@Nullable BlockWriter<T>> writers;

  /** The reduce partitions that have had records, in the order of their first. */
  private final List<Integer> used = new ArrayList<>();

  private final BitSet isUsed = new BitSet();
  private final List<BucketRun> spills = new ArrayList<>();
  private Gauge gauge = new Gauge();
  private @Nullable ScratchFile file;

  /** The time that writing takes is added to the timer. */
  @SuppressWarnings("unchecked")
  public ShuffleWriter(int partitions, TaskMemory memory, SampledTimer timer) {
    this.memory = memory;
    this.timer = timer;
    claim = memory.claim();
    writers = Arrays.asList((BlockWriter<T>[]) new BlockWriter<?>[partitions]);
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

  /** What is still in memory stays there. */
  public MapOutput<T> finish() throws IOException {
    long started = System.nanoTime();
    int[] reducers = new int[used.size()];
    Arrays.setAll(reducers, used::get);
    var output = new MapOutput<>(reducers, spills, takeBuckets(), gauge.bytes());
    timer.addSince(started);
    claim.insistOn(gauge.bytes());
    return output;
  }

  private BlockWriter<T> writerFor(int reducer) {
    if (reducer < 0 || reducer >= writers.size()) {
      throw new Refusal(
          "The partitioner gave partition "
              + reducer
              + ", but has only 0 to "
              + (writers.size() - 1));
    }
    BlockWriter<T> writer = writers.get(reducer);
    if (writer == null) {
      writer = new BlockWriter<>(gauge);
      writers.set(reducer, writer);
      gauge.addBytes(BUCKET_BYTES);
      if (!isUsed.get(reducer)) {
        isUsed.set(reducer);
        used.add(reducer);
      }
    }
    return writer;
  }

  private List<List<Block<T>>> takeBuckets() {
    List<List<Block<T>>> buckets = new ArrayList<>(used.size());
    for (int reducer : used) {
      BlockWriter<T> writer = writers.set(reducer, null);
      buckets.add(writer == null ? List.of() : writer.finish());
    }
    return buckets;
  }

  private void spill() throws IOException {
    long started = System.nanoTime();
    if (file == null) {
      file = memory.newFile();
    }
    spills.add(new BucketRun(file, takeBuckets()));
    memory.spilled(file, spills.getLast().bytes());
    gauge = new Gauge();
    claim.release();
    timer.addSince(started);
  }
}
