package dev.kindling.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.profile.event.Volume;
import dev.kindling.spark.scala.Tuple2;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;

/** Each file as one record: its path and its text. */
public final class WholeFilesRdd extends FileRdd<List<InputFile>, Tuple2<String, String>> {
  public WholeFilesRdd(Call call, String paths, int minPartitions) {
    super(call, paths, minPartitions);
  }

  @Override
  public String kind() {
    return "WholeTextFileRDD";
  }

  @Override
  List<List<InputFile>> split(List<InputFile> files, long totalBytes, int minPartitions) {
    return InputFile.pack(files, Math.max(1, Math.ceilDiv(totalBytes, minPartitions)));
  }

  @Override
  Iterator<Tuple2<String, String>> read(List<InputFile> files, TaskScope task) {
    return Records.map(
        files.iterator(),
        file -> {
          try (InputStream in = file.open(0)) {
            task.addInput(new Volume(1, file.length(), false));
            return new Tuple2<>("file:" + file.path(), new String(in.readAllBytes(), UTF_8));
          }
        });
  }
}
