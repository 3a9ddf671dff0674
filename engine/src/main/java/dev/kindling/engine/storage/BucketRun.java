package dev.kindling.engine.storage;

import dev.kindling.engine.disk.ScratchFile;
import dev.kindling.engine.serial.Block;
import dev.kindling.engine.serial.BlockFile;
import dev.kindling.engine.serial.FileBlock;
import dev.kindling.profile.event.Volume;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A stretch of a file with one block for each of a map task's first buckets. There may be millions
 * of buckets, so each has only two numbers here.
 */
public final class BucketRun {
  private final Path file;
  private final long[] offsets;
  private final int[] records;

  /** Appends each bucket's blocks to the file. */
  public <T> BucketRun(ScratchFile scratch, List<List<Block<T>>> buckets) throws IOException {
    file = scratch.path();
    offsets = new long[buckets.size() + 1];
    records = new int[buckets.size()];
    try (BlockFile out = BlockFile.of(scratch)) {
      for (int bucket = 0; bucket < records.length; bucket++) {
        FileBlock<T> block = out.append(buckets.get(bucket));
        records[bucket] = Math.toIntExact(block.volume().records());
        offsets[bucket] = block.offset();
        offsets[bucket + 1] = block.offset() + block.volume().bytes();
      }
    }
  }

  public long bytes() {
    return offsets[records.length] - offsets[0];
  }

  /** Adds the bucket's block to the list, if it has records here. */
  <T> void addBlock(int bucket, List<Block<T>> blocks) {
    if (bucket < records.length && records[bucket] > 0) {
      long bytes = offsets[bucket + 1] - offsets[bucket];
      blocks.add(new FileBlock<>(file, offsets[bucket], new Volume(records[bucket], bytes, false)));
    }
  }
}
