package dev.kindling.engine.files;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.data.Unchecked;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** The values of a {@link SequenceFile} that follow the marks in one split. */
final class SequenceReader extends Records<byte[]> implements Closeable {
  private final Split split;
  private final byte[] mark;
  private final DataInputStream in;
  private long position;
  private boolean ended;
  private int nextLength;

  SequenceReader(Split split) throws IOException {
    this.split = split;
    mark = markOf(split.file());
    int firstEntry = SequenceFile.HEADER.length + SequenceFile.MARK_BYTES;
    position = Math.max(firstEntry, split.start() == 0 ? 0 : split.start() + Integer.BYTES);
    in = new DataInputStream(new BufferedInputStream(split.file().open(position)));
    ended = split.start() > 0 && !skipPastMark();
  }

  @Override
  public boolean hasNext() {
    try {
      while (!ended && nextLength <= 0) {
        ended = position >= split.file().length() || !readLength();
      }
      return !ended;
    } catch (IOException e) {
      throw damaged(e);
    }
  }

  @Override
  public byte[] next() {
    requireNext();
    try {
      in.skipNBytes(2L * Integer.BYTES);
      byte[] value = in.readNBytes(nextLength - Integer.BYTES);
      position += Integer.BYTES + (long) nextLength;
      nextLength = 0;
      return counted(value);
    } catch (IOException e) {
      throw damaged(e);
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  /** Reads what starts an entry or a mark. It is false at the first mark of the next split. */
  private boolean readLength() throws IOException {
    long start = position;
    nextLength = in.readInt();
    position += Integer.BYTES;
    if (nextLength == SequenceFile.MARK_FOLLOWS) {
      in.skipNBytes(mark.length);
      position += mark.length;
      return start < split.end();
    }
    if (nextLength < Integer.BYTES
        || nextLength > split.file().length() - position - Integer.BYTES) {
      throw new EOFException("an entry at byte " + start + " does not fit into the file");
    }
    return true;
  }

  private boolean skipPastMark() throws IOException {
    byte[] window = in.readNBytes(mark.length);
    for (; position - Integer.BYTES < split.end(); position++) {
      if (Arrays.equals(window, mark)) {
        position += mark.length;
        return true;
      }
      int next = in.read();
      if (next < 0) {
        break;
      }
      System.arraycopy(window, 1, window, 0, window.length - 1);
      window[window.length - 1] = (byte) next;
    }
    return false;
  }

  private RuntimeException damaged(IOException cause) {
    return Unchecked.rethrow(new IOException(split.file().path() + " is damaged: " + cause, cause));
  }

  private static byte[] markOf(InputFile file) throws IOException {
    try (InputStream in = file.open(0)) {
      if (file.isCompressed()
          || !Arrays.equals(in.readNBytes(SequenceFile.HEADER.length), SequenceFile.HEADER)) {
        throw new IOException(
            file.path() + " is not an uncompressed file that saveAsObjectFile has written");
      }
      return in.readNBytes(SequenceFile.MARK_BYTES);
    }
  }
}
