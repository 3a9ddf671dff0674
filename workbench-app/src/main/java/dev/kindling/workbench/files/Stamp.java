package dev.kindling.workbench.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * What tells whether a file's content is still the same. Times would not: tools keep and fake them.
 */
public record Stamp(String digest) {
  public static final Stamp ABSENT = new Stamp("absent");
  private static final Stamp UNREADABLE = new Stamp("unreadable");

  /** A file's stamp now. */
  public static Stamp of(Path file) {
    if (!Files.isRegularFile(file)) {
      return ABSENT;
    }
    try (var content = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
      long size = content.transferTo(OutputStream.nullOutputStream());
      return new Stamp(size + "-" + content.getChecksum().getValue());
    } catch (IOException e) {
      return UNREADABLE;
    }
  }
}
