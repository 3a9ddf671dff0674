package dev.kindling.engine.serial;

import dev.kindling.profile.event.Volume;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Iterator;

/** Records kept as Kryo bytes in a stretch of a file. */
public record FileBlock<T>(Path file, long offset, Volume volume) implements Block<T> {
  @Override
  public Iterator<T> records() {
    return RecordCodec.forThisThread().readAll(new Stretch(), volume);
  }

  @Override
  public void writeTo(OutputStream out) throws IOException {
    try (InputStream in = new Stretch()) {
      in.transferTo(out);
    }
  }

  /** Opens the file for each read, so that a merge of many blocks holds none open. */
  private final class Stretch extends InputStream {
    private long done;

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] buffer, int start, int length) throws IOException {
      if (done == volume.bytes()) {
        return -1;
      }
      int count = (int) Math.min(length, volume.bytes() - done);
      try (var in = new RandomAccessFile(file.toFile(), "r")) {
        in.seek(offset + done);
        in.readFully(buffer, start, count);
      }
      done += count;
      return count;
    }
  }
}
