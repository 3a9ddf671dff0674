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

/** Appends blocks to a file that exists. An interrupt does not break it. */
public final class BlockFile implements Closeable {
  private final Path path;
  private final RandomAccessFile file;
  private final UnaryOperator<IOException> explain;
  private final OutputStream out;
  private long length;

  /** A failure of the file itself, unlike one of the records, goes through {@code explain}. */
  public BlockFile(Path path, UnaryOperator<IOException> explain) throws IOException {
    this.path = path;
    this.explain = explain;
    length = Files.size(path);
    file = new RandomAccessFile(path.toFile(), "rw");
    file.seek(length);
    out = new BufferedOutputStream(new Appender(), RecordCodec.BUFFER_BYTES);
  }

  public static BlockFile of(ScratchFile scratch) throws IOException {
    return new BlockFile(scratch.path(), ScratchFile::cannotWrite);
  }

  /** Writes the records as one block. */
  public <T> FileBlock<T> append(Iterator<T> records) throws IOException {
    long start = length;
    return endBlock(start, RecordCodec.forThisThread().writeAll(records, out));
  }

  /** Writes the blocks as one. */
  public <T> FileBlock<T> append(List<Block<T>> blocks) throws IOException {
    long start = length;
    for (Block<T> block : blocks) {
      block.writeTo(out);
    }
    return endBlock(start, Block.total(blocks).records());
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private <T> FileBlock<T> endBlock(long start, long records) throws IOException {
    out.flush();
    return new FileBlock<>(path, start, new Volume(records, length - start, false));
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
        length += count;
      } catch (IOException e) {
        throw explain.apply(e);
      }
    }
  }
}
