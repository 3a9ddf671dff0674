package dev.kindling.profile.log;

import dev.kindling.profile.spark.SparkEvents;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Cuts a stream into lines of bytes, holding no more than one long line. */
final class Lines {
  static final int LONGEST_MEGABYTES = 128;
  private static final int LONGEST = LONGEST_MEGABYTES << 20;

  private final InputStream in;
  private byte[] buffer = new byte[1 << 18];
  private int start;
  private int end;
  private int next;
  private int filled;
  private boolean overlong;
  private boolean terminated;

  Lines(InputStream in) {
    this.in = in;
  }

  /** Moves to the next line, and says whether there is one. */
  boolean advance() throws IOException {
    start = next;
    end = next;
    overlong = false;
    terminated = findNewline();
    while (!terminated && fill()) {
      terminated = findNewline();
    }
    next = terminated ? end + 1 : end;
    return terminated || overlong || end > start;
  }

  /** Whether the line has its newline, which the last one of a log that was cut short does not. */
  boolean isTerminated() {
    return terminated;
  }

  boolean isBlank() {
    int at = start;
    while (at < end && Character.isWhitespace(buffer[at])) {
      at++;
    }
    return at == end && !overlong;
  }

  /** Whether the line was too long to keep. */
  boolean isOverlong() {
    return overlong;
  }

  /** Hands the line over, and says whether it was an event. */
  boolean sendTo(SparkEvents events) {
    return !overlong && events.accept(buffer, start, end - start);
  }

  private boolean findNewline() {
    byte[] bytes = buffer;
    int at = end;
    while (at < filled && bytes[at] != '\n') {
      at++;
    }
    end = at;
    return at < filled;
  }

  private boolean fill() throws IOException {
    if (filled == buffer.length) {
      makeRoom();
    }
    int count = in.read(buffer, filled, buffer.length - filled);
    filled += Math.max(0, count);
    return count >= 0;
  }

  private void makeRoom() {
    int length = filled - start;
    if (length == LONGEST) {
      overlong = true;
      length = 0;
    } else if (start == 0) {
      buffer = Arrays.copyOf(buffer, 2 * length);
    } else {
      System.arraycopy(buffer, start, buffer, 0, length);
    }
    start = 0;
    end = length;
    filled = length;
  }
}
