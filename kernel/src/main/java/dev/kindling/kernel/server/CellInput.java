package dev.kindling.kernel.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.kernel.message.Content;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;

/**
 * What stands behind {@code System.in} in a kernel: each line is asked of the client. It is one
 * object for the kernel's life, since {@code IO.readln} and cells' scanners hold on to it.
 */
final class CellInput extends InputStream {
  private final Outbox outbox;
  private ByteBuffer unread = ByteBuffer.allocate(0);
  private boolean open;
  private long requests;
  private boolean awaitsReply;

  CellInput(Outbox outbox) {
    this.outbox = outbox;
  }

  /** A request begins, whose client may be asked. */
  synchronized void begin() {
    open = true;
  }

  /** The request is over. Threads that it left behind meet the end of input. */
  synchronized void end() {
    open = false;
    awaitsReply = false;
    unread = ByteBuffer.allocate(0);
    notifyAll();
  }

  /** A reply that comes too late, to a cell that has ended, is dropped. */
  synchronized void receive(Content.InputReply reply) {
    if (!awaitsReply || reply.number() != requests) {
      return;
    }
    awaitsReply = false;
    if (reply.value() == null) {
      open = false;
    } else {
      unread = UTF_8.encode(reply.value() + "\n");
    }
    notifyAll();
  }

  @Override
  public int read() throws IOException {
    var one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public synchronized int read(byte[] into, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    while (open && !unread.hasRemaining()) {
      awaitLine();
    }
    int count = Math.min(length, unread.remaining());
    unread.get(into, offset, count);
    return count == 0 ? -1 : count;
  }

  @Override
  public synchronized int available() {
    return unread.remaining();
  }

  private void awaitLine() throws InterruptedIOException {
    if (!awaitsReply) {
      awaitsReply = true;
      outbox.send(new Content.InputRequest(++requests));
    }
    try {
      while (awaitsReply) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("The wait for input was interrupted");
    }
  }
}
