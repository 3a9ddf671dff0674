package dev.kindling.spark.input;

import dev.kindling.engine.data.Unchecked;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that can be opened on the driver or in any task. Only its path travels. */
public class PortableDataStream implements Serializable {
  private static final long serialVersionUID = 1;

  private final String file;

  private PortableDataStream(String file) {
    this.file = file;
  }

  /** What a context's {@code binaryFiles} makes. Not part of Spark's API. */
  public static PortableDataStream of(Path file) {
    return new PortableDataStream(file.toString());
  }

  /** Its bytes as they are stored, in a stream that the caller closes. */
  public DataInputStream open() {
    try {
      return new DataInputStream(new BufferedInputStream(new FileInputStream(file)));
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  public byte[] toArray() {
    try {
      return Files.readAllBytes(Path.of(file));
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  public String getPath() {
    return "file:" + file;
  }
}
