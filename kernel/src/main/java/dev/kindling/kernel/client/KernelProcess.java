package dev.kindling.kernel.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.kernel.launch.Invocation;
import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.message.Message;
import dev.kindling.kernel.message.MessageCodec;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** One kernel's operating-system process, and the threads that read from it. */
final class KernelProcess {
  private static final int LOG_LINES_KEPT = 5;
  private static final Duration EXIT_GRACE = Duration.ofSeconds(2);

  /** Called on the process's reader threads. */
  interface Listener {
    void received(Message message);

    void printed(Content.Stream text);

    void exited(int code, String reason);
  }

  private final Process process;
  private final Deque<String> lastLogLines = new ArrayDeque<>();

  KernelProcess(Invocation invocation, Path folder, Listener listener) throws IOException {
    process = invocation.builder().directory(folder.toFile()).start();
    Thread log = Thread.ofPlatform().daemon().name("kernel-log").start(() -> readLog(listener));
    Thread.ofPlatform().daemon().name("kernel-messages").start(() -> readMessages(listener, log));
  }

  void send(Message message) {
    try {
      process.getOutputStream().write(MessageCodec.encode(message));
      process.getOutputStream().flush();
    } catch (IOException gone) {
      // The reader reports the exit, with its reason.
      process.destroyForcibly();
    }
  }

  /** Asks the kernel to exit, by ending its input, and kills it if it takes too long. */
  void shutDown(Duration patience) {
    List<ProcessHandle> children = process.descendants().toList();
    try {
      process.getOutputStream().close();
      process.waitFor(patience);
    } catch (IOException gone) {
      // It has closed its end already.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    process.destroyForcibly();
    children.forEach(ProcessHandle::destroy);
  }

  private void readMessages(Listener listener, Thread log) {
    try {

      MessageCodec.decode(
          process.getInputStream(),
          message -> listener.received(message),
          text -> listener.printed(new Content.Stream("stdout", text)));
      process.waitFor(EXIT_GRACE);
      log.join(EXIT_GRACE);
    } catch (IOException | InterruptedException e) {
      // Whatever ended the stream, this kernel is of no more use.
    } finally {
      int code = process.destroyForcibly().onExit().join().exitValue();
      listener.exited(code, explain(code));
    }
  }

  private void readLog(Listener listener) {
    try (BufferedReader log = process.errorReader(UTF_8)) {
      for (String line = log.readLine(); line != null; line = log.readLine()) {
        if (!Invocation.isEchoOfOptions(line)) {
          remember(line);
          listener.printed(new Content.Stream("stderr", line + "\n"));
        }
      }
    } catch (IOException closed) {
      // The process was killed.
    }
  }

  private synchronized void remember(String line) {
    if (!line.isBlank() && !line.strip().startsWith("at ") && !line.startsWith("WARNING: ")) {
      lastLogLines.add(line);
    }
    if (lastLogLines.size() > LOG_LINES_KEPT) {
      lastLogLines.remove();
    }
  }

  private synchronized String explain(int exitCode) {
    // Shells and the JDK report death by SIGKILL as 128 + 9.
    String how =
        exitCode == 137 ? "was killed, perhaps for lack of memory" : "exited with code " + exitCode;
    return "The kernel "
        + how
        + (lastLogLines.isEmpty() ? "." : ": " + String.join(" ", lastLogLines));
  }
}
