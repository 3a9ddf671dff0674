package dev.kindling.engine.files;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.profile.event.Volume;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;

/** Files cut into byte arrays of one length. */
public final class FixedRecordsRdd extends FileRdd<Split, byte[]> {
  private final int length;

  public FixedRecordsRdd(Call call, String paths, int length) {
    if (length < 1) {
      throw new IllegalArgumentException("A record must have at least one byte, not " + length);
    }
    super(call, paths, 1);
    this.length = length;
  }

  @Override
  public String kind() {
    return "NewHadoopRDD";
  }

  @Override
  List<Split> split(List<InputFile> files, long totalBytes, int minPartitions) {
    return Split.ofSize(files, Math.max(1, Split.LOCAL_BLOCK_BYTES / length) * length);
  }

  @Override
  Iterator<byte[]> read(Split split, TaskScope task) throws IOException {
    InputFile file = split.file();
    if (file.isCompressed()) {
      throw new IOException("binaryRecords cannot read a compressed file: " + file.path());
    }
    var in = new BufferedInputStream(file.open(split.start()));
    task.closeAtEnd(in);
    return Records.map(
        LongStream.range(0, Math.ceilDiv(split.end() - split.start(), length)).iterator(),
        _ -> {
          byte[] record = in.readNBytes(length);
          if (record.length < length) {
            throw new EOFException(
                file.path() + " ends in the middle of a record of " + length + " bytes");
          }
          task.addInput(new Volume(1, length, false));
          return record;
        });
  }
}
