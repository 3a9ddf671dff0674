package dev.kindling.engine.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/** A temporary file, which is deleted when its last holder lets go. Its maker is the first. */
public final class ScratchFile {
  private final Path path;
  private final AtomicInteger holders = new AtomicInteger(1);

  ScratchFile(Path path) {
    this.path = path;
  }

  /** Explains a failure to write a temporary file. */
  public static IOException cannotWrite(IOException cause) {
    return new IOException(
        "Cannot write temporary data under "
            + ScratchFolder.parent()
            + ": "
            + cause.getMessage()
            + ". Free some space there, or name another folder in spark.local.dir.",
        cause);
  }

  public Path path() {
    return path;
  }

  /** Adds a holder. The caller must know that one is left. */
  public ScratchFile share() {
    holders.incrementAndGet();
    return this;
  }

  public void release() {
    if (holders.decrementAndGet() == 0) {
      try {
        Files.deleteIfExists(path);
      } catch (IOException _) {
        // It goes with its folder.
      }
    }
  }
}
