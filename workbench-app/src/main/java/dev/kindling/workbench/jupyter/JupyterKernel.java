package dev.kindling.workbench.jupyter;

import dev.kindling.kernel.client.KernelSession;
import dev.kindling.kernel.client.SessionListener;
import dev.kindling.visualizers.Drawings;
import dev.kindling.workbench.terminal.SessionNews;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;
import org.zeromq.ZMsg;

/** Serves a kernel session to Jupyter's front ends. */
public final class JupyterKernel {
  /** How long a channel's thread waits before it looks whether the kernel is to end. */
  private static final Duration GLANCE = Duration.ofMillis(200);

  /** The cells of a "Run All" come one by one, but no further apart than this. */
  private static final Duration QUEUE_GAP = Duration.ofMillis(50);

  private static final int LAST_WORDS_MILLIS = 500;

  private final CompletableFuture<Void> ended = new CompletableFuture<>();
  private final Sockets sockets;
  private final KernelSession session;
  private final Executions executions;
  private final Answers answers;

  private JupyterKernel(Sockets sockets, Function<SessionListener, KernelSession> sessions) {
    this.sockets = sockets;
    var news = new ConcurrentLinkedQueue<String>();
    session = sessions.apply(new SessionNews(news::add));
    executions = new Executions(session, sockets, news);
    answers = new Answers(session);
  }

  /**
   * Serves until a front end shuts the kernel down, or the program that started it is gone.
   *
   * @throws IOException if the connection file cannot be used, with words to follow a colon
   */
  public static void serve(Path connectionFile, Function<SessionListener, KernelSession> sessions)
      throws IOException {
    Connection connection = Connection.read(connectionFile);
    try (var context = new ZContext()) {
      context.setLinger(LAST_WORDS_MILLIS);
      new JupyterKernel(Sockets.bind(context, connection), sessions).serve();
    }
  }

  private void serve() {
    var _ = starterGone().thenRun(() -> ended.complete(null));
    Thread.ofPlatform().daemon().name("warm-up").start(Drawings::warmUp);
    // The session is closed first, which ends the cell that the shell's thread may wait for.
    try (ExecutorService threads = Executors.newCachedThreadPool();
        session) {
      for (Runnable turn : List.<Runnable>of(this::beat, this::serveControl, this::serveShell)) {
        var _ = CompletableFuture.runAsync(() -> repeat(turn), threads).exceptionally(this::fail);
      }
      ended.join();
    }
  }

  /** Jupyter names itself, unless the kernel is meant to outlive it. */
  private static CompletableFuture<ProcessHandle> starterGone() {
    String named = System.getenv("JPY_PARENT_PID");
    return ProcessHandle.current()
        .parent()
        .filter(it -> Long.toString(it.pid()).equals(named))
        .map(ProcessHandle::onExit)
        .orElseGet(CompletableFuture::new);
  }

  private void repeat(Runnable turn) {
    while (!ended.isDone()) {
      turn.run();
    }
  }

  private @Nullable Void fail(Throwable problem) {
    ended.completeExceptionally(problem);
    return null;
  }

  private void beat() {
    ZMQ.Socket heartbeat = sockets.heartbeat();
    heartbeat.setReceiveTimeOut((int) GLANCE.toMillis());
    ZMsg ping = ZMsg.recvMsg(heartbeat);
    if (ping != null) {
      ping.send(heartbeat);
    }
  }

  private void serveControl() {
    sockets.control().receive(GLANCE).ifPresent(request -> answer(request, sockets.control()));
  }

  private void serveShell() {
    Channel shell = sockets.shell();
    Optional<Request> next = shell.receive(GLANCE);
    if (next.isPresent() && Executions.isOne(next.get())) {
      execute(next.get());
    } else {
      next.ifPresent(request -> answer(request, shell));
    }
  }

  private void execute(Request request) {
    announce(request, "busy");
    Executions.Outcome outcome = executions.run(request);
    // What is sent once the reply has been seen is meant to run, so the queue is read before it.
    List<Request> queued = outcome.abortsQueue() ? takeQueue() : List.of();
    sockets.shell().reply(request, outcome.reply());
    announce(request, "idle");
    queued.forEach(behind -> answer(behind, sockets.shell()));
  }

  private List<Request> takeQueue() {
    return Stream.generate(() -> sockets.shell().receive(QUEUE_GAP))
        .takeWhile(Optional::isPresent)
        .flatMap(Optional::stream)
        .toList();
  }

  /** Answers all but a cell that is to run. */
  private void answer(Request request, Channel channel) {
    announce(request, "busy");
    boolean shutsDown = request.type().equals("shutdown_request");
    switch (request.type()) {
      case "execute_request" -> channel.reply(request, Map.of("status", "aborted"));
      case "interrupt_request" -> {
        session.stop();
        channel.reply(request, Map.of("status", "ok"));
      }
      case "shutdown_request" ->
          channel.reply(request, Map.of("status", "ok", "restart", request.flag("restart", false)));
      case "comm_open" -> refuseComm(request);
      default -> answerQuestion(request, channel);
    }
    announce(request, "idle");
    if (shutsDown) {
      ended.complete(null);
    }
  }

  /** A question that goes wrong must not cost the user's variables. */
  private void answerQuestion(Request request, Channel channel) {
    try {
      answers.to(request).ifPresent(reply -> channel.reply(request, reply));
    } catch (RuntimeException e) {
      String name = e.getClass().getSimpleName();
      channel.reply(
          request,
          Map.of("status", "error", "ename", name, "evalue", e.toString(), "traceback", List.of()));
    }
  }

  private void refuseComm(Request request) {
    String id = request.content().path("comm_id").stringValue("");
    sockets.iopub().publish(request, "comm_close", Map.of("comm_id", id, "data", Map.of()));
  }

  private void announce(Request request, String state) {
    sockets.iopub().publish(request, "status", Map.of("execution_state", state));
  }
}
