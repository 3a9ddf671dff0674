package dev.kindling.engine.serial;

import dev.kindling.engine.disk.ScratchFile;
import dev.kindling.profile.event.Volume;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Appends blocks to a file that exists. They can be read once it is closed. An interrupt does not
 * break it.
 */
public final class BlockFile implements Closeable {
  private final Path path;
  private final RandomAccessFile file;
  private final UnaryOperator<IOException> explain;
  private final Buffer out;

  /** A failure of the file itself, unlike one of the records, goes through {@code explain}. */
  public BlockFile(Path path, UnaryOperator<IOException> explain) throws IOException {
    this.path = path;
    this.explain = explain;
    long length = Files.size(path);
    file = new RandomAccessFile(path.toFile(), "rw");
    file.seek(length);
    out = new Buffer(length);
  }

  public static BlockFile of(ScratchFile scratch) throws IOException {
    return new BlockFile(scratch.path(), ScratchFile::cannotWrite);
  }

  /** Writes the records as one block. */
  public <T> FileBlock<T> append(Iterator<T> records) throws IOException {
    long start = out.written;
    return endBlock(start, RecordCodec.forThisThread().writeAll(records, out));
  }

  /** Writes the blocks as one. */
  public <T> FileBlock<T> append(List<Block<T>> blocks) throws IOException {
    long start = out.written;
    for (Block<T> block : blocks) {
      block.writeTo(out);
    }
    return endBlock(start, Block.total(blocks).records());
  }

  @Override
  public void close() throws IOException {
    try (file) {
      out.flush();
    }
  }

  private <T> FileBlock<T> endBlock(long start, long records) throws IOException {
    return new FileBlock<>(path, start, new Volume(records, out.written - start, false));
  }

  /** Counts what goes in, so that a small block needs no write of its own. */
  private final class Buffer extends BufferedOutputStream {
    long written;

    Buffer(long written) {
      super(new Appender(), RecordCodec.BUFFER_BYTES);
      this.written = written;
    }

    @Override
    public synchronized void write(int value) throws IOException {
      super.write(value);
      written++;
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int count) throws IOException {
      super.write(bytes, start, count);
      written += count;
    }
  }

  private final class Appender extends OutputStream {
    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int count) throws IOException {
      try {
        file.write(bytes, start, count);
      } catch (IOException e) {
        throw explain.apply(e);
      }
    }
  }
}
