package dev.kindling.kernel.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/** What stands behind {@code System.out} and {@code System.err} in a kernel. */
final class CellStream extends OutputStream {
  private final Outbox outbox;
  private final String name;
  private final CharsetDecoder decoder =
      UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);

  /** The start of a character whose other bytes have yet to be written. */
  private ByteBuffer unfinished = ByteBuffer.allocate(0);

  private CellStream(Outbox outbox, String name) {
    this.outbox = outbox;
    this.name = name;
  }

  /** Called for each request, so that a cell which closes a stream does not silence later ones. */
  static void install(Outbox outbox) {
    System.setOut(new PrintStream(new CellStream(outbox, "stdout"), true, UTF_8));
    System.setErr(new PrintStream(new CellStream(outbox, "stderr"), true, UTF_8));
  }

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    ByteBuffer input =
        ByteBuffer.allocate(unfinished.remaining() + length)
            .put(unfinished)
            .put(bytes, offset, length)
            .flip();
    CharBuffer text = CharBuffer.allocate(input.remaining());
    decoder.decode(input, text, false);
    unfinished = input;
    outbox.print(name, text.flip());
  }
}
