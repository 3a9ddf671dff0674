package dev.kindling.engine.files;

import dev.kindling.api.engine.EngineHost;
import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.profile.event.Volume;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** The records of files that an RDD was saved to as objects, cut into partitions by bytes. */
public final class ObjectFileRdd<T> extends FileRdd<Split, T> {
  private final EngineHost host;

  public ObjectFileRdd(Call call, String paths, int minPartitions, EngineHost host) {
    super(call, paths, minPartitions);
    this.host = host;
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
  @SuppressWarnings("unchecked") // The caller says what the files hold.
  Iterator<T> read(Split split, TaskScope task) throws IOException {
    var entries = new SequenceReader(split);
    task.closeAtEnd(entries);
    return Records.flatMap(
        entries,
        bytes -> {
          try (var in = new SavedObjects(bytes, host)) {
            List<T> records = Arrays.asList((T[]) in.readObject());
            task.addInput(new Volume(records.size(), bytes.length, false));
            return records.iterator();
          }
        });
  }
}
