package dev.kindling.engine.files;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.TaskScope;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;

/** The lines of text files, cut into partitions by bytes. */
public final class TextFileRdd extends FileRdd<Split, String> {
  public TextFileRdd(Call call, String paths, int minPartitions) {
    super(call, paths, minPartitions);
  }

  @Override
  public String kind() {
    return "HadoopRDD";
  }

  @Override
  List<Split> split(List<InputFile> files, long totalBytes, int minPartitions) {
    return Split.evenly(files, totalBytes, minPartitions);
  }

  @Override
  Iterator<String> read(Split split, TaskScope task) throws IOException {
    var lines = new LineReader(split, task::addInput);
    task.closeAtEnd(lines);
    return lines;
  }
}
