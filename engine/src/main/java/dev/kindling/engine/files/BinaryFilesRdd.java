package dev.kindling.engine.files;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.profile.event.Volume;
import dev.kindling.spark.scala.Tuple2;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** Each file as one record: its path, and something with which to open it. */
public final class BinaryFilesRdd<H> extends FileRdd<List<InputFile>, Tuple2<String, H>> {
  /** Opening a file is taken to cost as much as reading this. */
  private static final long OPENING_BYTES = 4L << 20;

  private static final long MAX_PARTITION_BYTES = 128L << 20;

  private final Function<Path, H> handles;

  public BinaryFilesRdd(Call call, String paths, int minPartitions, Function<Path, H> handles) {
    super(call, paths, minPartitions);
    this.handles = handles;
  }

  @Override
  public String kind() {
    return "BinaryFileRDD";
  }

  @Override
  List<List<InputFile>> split(List<InputFile> files, long totalBytes, int minPartitions) {
    long cost = totalBytes + files.size() * OPENING_BYTES;
    return InputFile.pack(
        files, Math.clamp(cost / minPartitions, OPENING_BYTES, MAX_PARTITION_BYTES));
  }

  @Override
  Iterator<Tuple2<String, H>> read(List<InputFile> files, TaskScope task) {
    return Records.map(
        files.iterator(),
        file -> {
          task.addInput(new Volume(1, file.length(), false));
          return new Tuple2<>("file:" + file.path(), handles.apply(file.path()));
        });
  }
}
