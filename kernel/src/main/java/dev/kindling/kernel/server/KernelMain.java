package dev.kindling.kernel.server;

import dev.kindling.kernel.message.MessageCodec;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;

/** The kernel process. It lives until its standard input ends, so it never outlives its client. */
public final class KernelMain {
  private static final int EXIT_BROKEN = 70;

  private KernelMain() {}

  /** Starts a kernel; the arguments are for any {@code main} method in a cell. */
  public static void main(String[] arguments) throws IOException {
    InputStream requests = takeStandardInput();
    PrintStream log = System.err;
    Thread.UncaughtExceptionHandler fatal =
        (_, problem) -> {
          try {
            log.println(problem instanceof OutOfMemoryError ? "it ran out of memory." : problem);
          } finally {
            Runtime.getRuntime().halt(EXIT_BROKEN);
          }
        };
    Thread.currentThread().setUncaughtExceptionHandler(fatal);
    Thread.Builder.OfPlatform threads =
        Thread.ofPlatform().daemon().uncaughtExceptionHandler(fatal);

    var outbox = new Outbox(new FileOutputStream(FileDescriptor.out), threads);

    CellStream.install(outbox);
    // What a cell printed just before System.exit still arrives.
    Runtime.getRuntime().addShutdownHook(new Thread(outbox::flush));

    var server = new KernelServer(outbox, List.of(arguments), threads);
    MessageCodec.decode(requests, server::receive, stray -> log.print("Not a message: " + stray));
    server.close();
    System.exit(0);
  }

  /** A program that a cell starts may inherit standard input, and must find no requests there. */
  private static InputStream takeStandardInput() throws IOException {
    var device = new File("/dev/stdin");
    if (!device.canRead()) {
      return System.in;
    }
    var requests = new BufferedInputStream(new FileInputStream(device));
    // The JVM puts the null device in the place of a standard stream that is closed.
    System.in.close();
    return requests;
  }
}
