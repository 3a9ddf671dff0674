package dev.kindling.engine.storage;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.disk.ScratchFile;
import dev.kindling.engine.serial.Block;
import dev.kindling.engine.serial.BlockFile;
import dev.kindling.engine.serial.FileBlock;
import dev.kindling.profile.event.Volume;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/** What one map task wrote: a bucket for each reduce partition that got records. */
public final class MapOutput<T> {
  private static final int DIGEST_PRIME = 1_000_003;

  private final List<Bucket<T>> buckets;
  private final long memoryBytes;

  /** The records for one reduce partition. */
  public static final class Bucket<T> {
    private final int reducer;
    private final Volume volume;
    private volatile @Nullable List<Block<T>> blocks;

    public Bucket(int reducer, List<Block<T>> blocks) {
      this.reducer = reducer;
      this.blocks = blocks;
      volume = Block.total(blocks);
    }

    public int reducer() {
      return reducer;
    }

    public Volume volume() {
      return volume;
    }

    /** Null once they are lost. */
    public @Nullable List<Block<T>> blocks() {
      return blocks;
    }
  }

  /** Output that takes so much memory, beside what it has in files. */
  public MapOutput(List<Bucket<T>> buckets, long memoryBytes) {
    this.buckets = buckets;
    this.memoryBytes = memoryBytes;
  }

  public List<Bucket<T>> buckets() {
    return buckets;
  }

  long memoryBytes() {
    return memoryBytes;
  }

  /**
   * Writes the blocks that are in memory to the file, and reads them there from now on. Tells their
   * size.
   */
  long moveTo(ScratchFile file) throws IOException {
    long bytes = 0;
    Map<Bucket<T>, List<Block<T>>> moved = new HashMap<>();
    try (BlockFile out = BlockFile.of(file)) {
      for (Map.Entry<Bucket<T>, List<Block<T>>> bucket : contents().entrySet()) {
        List<Block<T>> blocks = new ArrayList<>(bucket.getValue());
        // What its task spilled comes first.
        int spilled = (int) blocks.stream().takeWhile(FileBlock.class::isInstance).count();
        List<Block<T>> inMemory = blocks.subList(spilled, blocks.size());
        Block<T> written = out.append(inMemory);
        bytes += written.volume().bytes();
        inMemory.clear();
        blocks.add(written);
        moved.put(bucket.getKey(), blocks);
      }
    }
    synchronized (this) {
      moved.forEach((bucket, blocks) -> bucket.blocks = bucket.blocks == null ? null : blocks);
    }
    return bytes;
  }

  /** What gives a checksum of its records and their places, even after it is lost. */
  Callable<Long> digest() {
    Map<Bucket<T>, List<Block<T>>> contents = contents();
    return () -> {
      long digest = 0;
      for (Map.Entry<Bucket<T>, List<Block<T>>> bucket : contents.entrySet()) {
        var out = new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32C());
        for (Block<T> block : bucket.getValue()) {
          block.writeTo(out);
        }
        digest = (digest * DIGEST_PRIME + bucket.getKey().reducer) * DIGEST_PRIME;
        digest += out.getChecksum().getValue();
      }
      return digest;
    };
  }

  synchronized void lose() {
    buckets.forEach(bucket -> bucket.blocks = null);
  }

  private synchronized Map<Bucket<T>, List<Block<T>>> contents() {
    Map<Bucket<T>, List<Block<T>>> contents = new LinkedHashMap<>();
    for (Bucket<T> bucket : buckets) {
      contents.put(bucket, requireNonNullElse(bucket.blocks, List.of()));
    }
    return contents;
  }
}
