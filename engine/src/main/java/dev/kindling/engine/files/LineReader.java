package dev.kindling.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.data.Unchecked;
import dev.kindling.profile.event.Volume;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lines of a split as UTF-8. A line ends at CR, LF or both. It works on bytes because a
 * line's byte offset decides which split has it.
 */
final class LineReader extends Records<String> implements Closeable {
  private static final int MIN_BUFFER_BYTES = 256;
  private static final int BUFFER_BYTES = 1 << 16;
  private static final String BYTE_ORDER_MARK = "\ufeff";

  private final Split split;
  private final long lastLineStart;
  private final InputStream in;
  private final Consumer<Volume> onClose;
  private byte[] buffer;

  /** The offset in the file of the buffer's first byte. */
  private long bufferOffset;

  private int position;
  private int limit;
  private long lines;
  private @Nullable String ahead;
  private boolean closed;

  /** Tells {@code onClose} what it read, once it is closed or has no more lines. */
  LineReader(Split split, Consumer<Volume> onClose) throws IOException {
    this.split = split;
    this.onClose = onClose;
    lastLineStart = split.file().isCompressed() ? Long.MAX_VALUE : split.end();
    buffer = new byte[Math.clamp(lastLineStart - split.start(), MIN_BUFFER_BYTES, BUFFER_BYTES)];
    bufferOffset = split.start();
    in = split.file().open(split.start());
  }

  @Override
  public boolean hasNext() {
    if (ahead == null && !closed) {
      try {
        advance();
      } catch (IOException e) {
        throw Unchecked.rethrow(
            new IOException("Cannot read " + split.file().path() + ": " + e.getMessage(), e));
      }
    }
    return ahead != null;
  }

  @Override
  public String next() {
    requireNext();
    String line = requireNonNull(ahead);
    ahead = null;
    lines++;
    return counted(line);
  }

  @Override
  public void close() throws IOException {
    if (!closed) {
      closed = true;
      buffer = new byte[0];
      onClose.accept(new Volume(lines, Math.min(offset(), split.end()) - split.start(), false));
      in.close();
    }
  }

  private long offset() {
    return bufferOffset + position;
  }

  private void advance() throws IOException {
    boolean first = offset() == split.start();
    if (first && split.start() > 0) {
      // The line that a split starts in belongs to the split before.
      readLine();
    }
    ahead = offset() <= lastLineStart ? readLine() : null;
    if (first && split.start() == 0 && ahead != null && ahead.startsWith(BYTE_ORDER_MARK)) {
      boolean onlyTheMark = offset() == BYTE_ORDER_MARK.getBytes(UTF_8).length;
      ahead = onlyTheMark ? null : ahead.substring(1);
    }
    if (ahead == null) {
      close();
    }
  }

  private @Nullable String readLine() throws IOException {
    int length = scan(0);
    while (position + length == limit && fill()) {
      length = scan(length);
    }
    if (position == limit) {
      return null;
    }
    String line = new String(buffer, position, length, UTF_8);
    position += length;
    if (position < limit
        && buffer[position++] == '\r'
        && (position < limit || fill())
        && buffer[position] == '\n') {
      position++;
    }
    return line;
  }

  /** How many buffered bytes come before the next line end, given that so many are known to. */
  private int scan(int known) {
    byte[] bytes = buffer;
    int index = position + known;
    while (index < limit && bytes[index] != '\n' && bytes[index] != '\r') {
      index++;
    }
    return index - position;
  }

  /** Reads more after the bytes that are still unused. Returns false at the end of the file. */
  private boolean fill() throws IOException {
    if (position > 0) {
      System.arraycopy(buffer, position, buffer, 0, limit - position);
      bufferOffset += position;
      limit -= position;
      position = 0;
    } else if (limit == buffer.length) {
      if (limit > Integer.MAX_VALUE / 2) {
        throw new IOException("a line is longer than 1 GiB");
      }
      buffer = Arrays.copyOf(buffer, limit * 2);
    }
    int read = in.read(buffer, limit, buffer.length - limit);
    limit += Math.max(0, read);
    return read > 0;
  }
}
