package dev.kindling.engine.files;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.PartitionCounts;
import dev.kindling.engine.rdd.TaskScope;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The lines of text files, cut into partitions by bytes. */
public final class TextFileRdd extends FileRdd<Split, String> {
  private static final long LOCAL_BLOCK_BYTES = 32L << 20;

  /** A file's last split may be this much larger than the others, so that none is tiny. */
  private static final double LAST_SPLIT_SLOP = 1.1;

  public TextFileRdd(Call call, String paths, int minPartitions) {
    super(call, paths, minPartitions);
  }

  @Override
  public String kind() {
    return "HadoopRDD";
  }

  @Override
  List<Split> split(List<InputFile> files, long totalBytes, int minPartitions) {
    long size = Math.clamp(totalBytes / minPartitions, 1, LOCAL_BLOCK_BYTES);
    List<Split> splits = new ArrayList<>();
    for (InputFile file : files) {
      long start = 0;
      while (!file.isCompressed() && (double) (file.length() - start) / size > LAST_SPLIT_SLOP) {
        splits.add(new Split(file, start, start + size));
        start += size;
        PartitionCounts.requireWithinLimit(splits.size());
      }
      if (start < file.length()) {
        splits.add(new Split(file, start, file.length()));
      }
    }
    return splits;
  }

  @Override
  Iterator<String> read(Split split, TaskScope task) throws IOException {
    var lines = new LineReader(split, task::addInput);
    task.closeAtEnd(lines);
    return lines;
  }
}
