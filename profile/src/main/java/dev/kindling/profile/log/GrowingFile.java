package dev.kindling.profile.log;

import java.io.FilterInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/** A file's bytes, with a wait at its end for as long as more can come. */
final class GrowingFile extends FilterInputStream {
  private final BooleanSupplier stillWritten;
  private final Runnable pause;
  private boolean atEnd;

  /** The file stays open, so it can be renamed meanwhile. */
  GrowingFile(Path file, BooleanSupplier stillWritten, Runnable pause) throws IOException {
    super(Files.newInputStream(file));
    this.stillWritten = stillWritten;
    this.pause = pause;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int count = in.read(bytes, offset, length);
    boolean growing = true;
    // The writer's last bytes come before its word that it is done, so one more read follows that.
    while (count < 0 && growing) {
      growing = stillWritten.getAsBoolean();
      if (growing) {
        pause.run();
      }
      count = in.read(bytes, offset, length);
    }
    atEnd = count < 0;
    return count;
  }

  /** Whether the last read found nothing more. */
  boolean isAtEnd() {
    return atEnd;
  }

  /** Told of more, a decompressor reads on, and holds back what it has while that read waits. */
  @Override
  public int available() {
    return 0;
  }
}
