package dev.kindling.kernel.client;

import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.message.Message;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.model.ClusterFold;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps a kernel alive and feeds it requests. Everything here runs on the session's thread. */
final class Supervisor {
  private static final Duration STOP_GRACE = Duration.ofSeconds(2);
  private static final Duration BUSY_EXIT_GRACE = Duration.ofMillis(500);

  /** Long enough for shutdown hooks, and for the JVM to write a recording that it was asked for. */
  private static final Duration IDLE_EXIT_GRACE = Duration.ofSeconds(15);

  private final List<String> commandLine;
  private final Path folder;
  private final ScheduledExecutorService thread;
  private final SessionListener listener;
  private final Deque<Request> queue = new ArrayDeque<>();
  private final ClusterFold cluster = new ClusterFold();
  private @Nullable KernelProcess process;
  private @Nullable Request running;
  private boolean ready;
  private KernelState state = KernelState.DEAD;
  private long requestId;
  private int executionCount;

  Supervisor(
      List<String> commandLine,
      Path folder,
      ScheduledExecutorService thread,
      SessionListener listener) {
    this.commandLine = commandLine;
    this.folder = folder;
    this.thread = thread;
    this.listener = listener;
  }

  int nextExecutionCount() {
    return ++executionCount;
  }

  void launch() {
    ready = false;
    try {
      process = new KernelProcess(commandLine, folder, new Relay());
    } catch (IOException e) {
      giveUp("The kernel could not start: " + e.getMessage());
    }
    advance();
  }

  void enqueue(Request request) {
    queue.add(request);
    if (process == null) {
      launch();
    }
    advance();
  }

  void enqueueUnlessBusy(Request request) {
    if (process == null || isBusy()) {
      request.skip();
    } else {
      enqueue(request);
    }
  }

  void stop() {
    skipQueued();
    Request stopped = running;
    if (stopped != null && process != null) {
      process.send(new Message("", "", new Content.InterruptRequest()));
      var _ =
          thread.schedule(
              () -> killIfStillRunning(stopped), STOP_GRACE.toMillis(), TimeUnit.MILLISECONDS);
    }
    advance();
  }

  void restart() {
    retire(Output.Failure.of("Stopped", "The kernel was restarted."));
    executionCount = 0;
    launch();
  }

  void shutDown() {
    retire(
        Output.Failure.of("Stopped", "The kernel was shut down."),
        running == null ? IDLE_EXIT_GRACE : BUSY_EXIT_GRACE);
  }

  private void killIfStillRunning(Request stopped) {
    if (stopped.equals(running)) {
      replace("Stopped", "The cell did not stop when asked.");
    }
  }

  private void replace(String name, String reason) {
    String explanation = reason + " A new kernel has taken over, without the variables.";
    retire(Output.Failure.of(name, explanation));
    listener.kernelLost(explanation);
    launch();
  }

  /** A kernel that never became ready is not replaced, since its successor would fare no better. */
  private void giveUp(String reason) {
    running = queue.poll();
    if (running != null) {
      // The cell that waited for this kernel takes its turn, to be told why it cannot run.
      running.start();
    }
    retire(Output.Failure.of("Kernel died", reason));
    listener.kernelLost(reason);
    advance();
  }

  private void retire(Output.Failure reason) {
    retire(reason, BUSY_EXIT_GRACE);
  }

  private void retire(Output.Failure reason, Duration patience) {
    if (running != null) {
      running.abandon(reason);
      running = null;
    }
    skipQueued();
    if (process != null) {
      process.shutDown(patience);
      process = null;
    }
  }

  private void skipQueued() {
    while (!queue.isEmpty()) {
      queue.remove().skip();
    }
  }

  private void advance() {
    if (process != null && ready && running == null && !queue.isEmpty()) {
      running = queue.remove();
      process.send(new Message(Long.toString(++requestId), "", running.start()));
    }
    KernelState now = currentState();
    if (now != state) {
      state = now;
      listener.stateChanged(now);
    }
  }

  private KernelState currentState() {
    if (process == null) {
      return KernelState.DEAD;
    }
    if (!ready) {
      return KernelState.STARTING;
    }
    return isBusy() ? KernelState.BUSY : KernelState.IDLE;
  }

  /** Completion is too quick to count. */
  private boolean isBusy() {
    return running != null && !(running instanceof CompleteRequest);
  }

  private void receive(Message message) {
    if (message.content() instanceof Content.EngineEvents batch) {
      batch.events().forEach(cluster);
      listener.loadChanged(cluster.snapshot());
    }
    Request answered = message.parentId().equals(Long.toString(requestId)) ? running : null;
    if (message.content() instanceof Content.Status) {
      ready = true;
      if (answered != null) {
        running = null;
        if (!answered.finish()) {
          skipQueued();
        }
      }
      advance();
    } else if (answered != null) {
      answered.receive(message.content());
    }
  }

  /** Carries a process's news to the session's thread, unless it has been replaced by then. */
  private final class Relay implements KernelProcess.Listener {
    /** Bounds the backlog, so that a cell which prints faster than we read has to wait. */
    private final Semaphore room = new Semaphore(16);

    @Override
    public void received(KernelProcess from, Message message) {
      relay(from, () -> receive(message));
    }

    @Override
    public void printed(KernelProcess from, Content.Stream text) {
      relay(from, () -> receive(new Message("", Long.toString(requestId), text)));
    }

    @Override
    public void exited(KernelProcess from, String reason) {
      relay(
          from,
          () -> {
            if (ready) {
              replace("Kernel died", reason);
            } else {
              giveUp(reason);
            }
          });
    }

    private void relay(KernelProcess from, Runnable news) {
      room.acquireUninterruptibly();
      try {
        thread.execute(
            () -> {
              room.release();
              if (from.equals(process)) {
                news.run();
              }
            });
      } catch (RejectedExecutionException closed) {
        room.release();
      }
    }
  }
}
