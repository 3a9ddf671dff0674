package dev.kindling.engine.storage;

import static java.util.Objects.requireNonNull;

import dev.kindling.engine.disk.ScratchFile;
import dev.kindling.engine.serial.Block;
import dev.kindling.profile.event.Volume;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * What one map task wrote: a bucket for each reduce partition that got records. Buckets are
 * numbered from 0 in the order in which they were first used.
 */
public final class MapOutput<T> {
  private static final int DIGEST_PRIME = 1_000_003;

  private final int[] reducers;
  private final long[] records;
  private final long[] bytes;
  private final BitSet estimated = new BitSet();
  private final long memoryBytes;

  /** Null once it is lost. */
  private final AtomicReference<@Nullable Contents<T>> contents;

  /** A bucket's records are those in each run, and then those in memory, if any are. */
  private record Contents<T>(List<BucketRun> runs, List<List<Block<T>>> inMemory) {
    List<Block<T>> blocksOf(int bucket) {
      List<Block<T>> blocks = new ArrayList<>();
      runs.forEach(run -> run.addBlock(bucket, blocks));
      if (!inMemory.isEmpty()) {
        blocks.addAll(inMemory.get(bucket));
      }
      return blocks;
    }
  }

  /** One of an output's buckets. */
  public record Bucket<T>(MapOutput<T> output, int number) {
    public Volume volume() {
      return output.volumeOf(number);
    }

    public boolean isLost() {
      return output.contents.get() == null;
    }

    /** Null once they are lost. */
    public @Nullable List<Block<T>> blocks() {
      Contents<T> held = output.contents.get();
      return held == null ? null : held.blocksOf(number);
    }
  }

  /** Output that was partly spilled, and whose rest takes so much memory. */
  public MapOutput(
      int[] reducers, List<BucketRun> spills, List<List<Block<T>>> inMemory, long memoryBytes) {
    this.reducers = reducers;
    this.memoryBytes = memoryBytes;
    var written = new Contents<>(spills, inMemory);
    contents = new AtomicReference<>(written);
    records = new long[reducers.length];
    bytes = new long[reducers.length];
    for (int bucket = 0; bucket < reducers.length; bucket++) {
      Volume volume = Block.total(written.blocksOf(bucket));
      records[bucket] = volume.records();
      bytes[bucket] = volume.bytes();
      estimated.set(bucket, volume.estimated());
    }
  }

  public Volume volume() {
    return new Volume(
        Arrays.stream(records).sum(), Arrays.stream(bytes).sum(), !estimated.isEmpty());
  }

  /** In the order of their reducers. */
  List<Bucket<T>> bucketsIn(ShuffleRange range) {
    List<Bucket<T>> buckets = new ArrayList<>();
    for (int bucket = 0; bucket < reducers.length; bucket++) {
      if (reducers[bucket] >= range.firstReducer() && reducers[bucket] < range.endReducer()) {
        buckets.add(new Bucket<>(this, bucket));
      }
    }
    buckets.sort((a, b) -> Integer.compare(reducers[a.number()], reducers[b.number()]));
    return buckets;
  }

  int bucketCount() {
    return reducers.length;
  }

  int reducerOf(int bucket) {
    return reducers[bucket];
  }

  Volume volumeOf(int bucket) {
    return new Volume(records[bucket], bytes[bucket], estimated.get(bucket));
  }

  long memoryBytes() {
    return memoryBytes;
  }

  /** Writes what is in memory to the file, and reads it there from now on. Tells its size. */
  long moveTo(ScratchFile file) throws IOException {
    Contents<T> before = contents.get();
    if (before == null) {
      return 0;
    }
    List<BucketRun> runs = new ArrayList<>(before.runs());
    runs.add(new BucketRun(file, before.inMemory()));
    contents.compareAndSet(before, new Contents<>(runs, List.of()));
    return runs.getLast().bytes();
  }

  /** What gives a checksum of its records and their places, even after it is lost. */
  Callable<Long> digest() {
    Contents<T> held = requireNonNull(contents.get());
    return () -> {
      long digest = 0;
      for (int bucket = 0; bucket < reducers.length; bucket++) {
        var out = new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32C());
        for (Block<T> block : held.blocksOf(bucket)) {
          block.writeTo(out);
        }
        digest = (digest * DIGEST_PRIME + reducers[bucket]) * DIGEST_PRIME;
        digest += out.getChecksum().getValue();
      }
      return digest;
    };
  }

  void lose() {
    contents.set(null);
  }
}
