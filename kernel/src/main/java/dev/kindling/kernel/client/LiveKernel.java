package dev.kindling.kernel.client;

import dev.kindling.kernel.launch.Invocation;
import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.message.Fault;
import dev.kindling.kernel.message.Message;
import dev.kindling.kernel.setup.SetupException;
import dev.kindling.profile.event.LiveApplication;
import dev.kindling.profile.model.ClusterFold;
import dev.kindling.profile.model.ClusterState;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One kernel process as its session sees it: whether it is ready, and who awaits its answers. Its
 * state belongs to the session's thread.
 */
final class LiveKernel implements KernelProcess.Listener {
  /** Called on the session's thread. */
  interface Listener {
    /** Its executors or its application have changed. */
    void changed(LiveKernel kernel);

    void refusedFault(String reason);

    void died(LiveKernel kernel, int exitCode, String reason);
  }

  private record Exchange(String id, Consumer<Content> answers, CompletableFuture<Void> ended) {}

  private static final int BACKLOG = 16;

  private final Executor thread;
  private final Listener listener;

  /** Bounds the backlog, so that a cell which prints faster than we read has to wait. */
  private final Semaphore room = new Semaphore(BACKLOG);

  private final ClusterFold cluster = new ClusterFold(ClusterState.EMPTY);
  private final RecentJobs recentJobs = new RecentJobs();
  private final CompletableFuture<Void> ready = new CompletableFuture<>();
  private final Map<String, Inquiry<?>> inquiries = new ConcurrentHashMap<>();
  private final KernelProcess process;
  private @Nullable Exchange exchange;
  private @Nullable LiveApplication application;
  private @Nullable SetupException death;
  private long requests;
  private long asides;
  private volatile boolean retired;

  /** Starts the process. Any thread may. */
  LiveKernel(Invocation invocation, Path folder, Executor thread, Listener listener)
      throws IOException {
    this.thread = thread;
    this.listener = listener;
    process = new KernelProcess(invocation, folder, this);
  }

  /** Completes when the kernel takes requests, or fails with the reason why it never will. */
  Future<Void> ready() {
    return ready;
  }

  /** The cluster as of the events that have been handed on. */
  ClusterState cluster() {
    return cluster.snapshot();
  }

  RecentJobs recentJobs() {
    return recentJobs;
  }

  Optional<LiveApplication> application() {
    return Optional.ofNullable(application);
  }

  /** Sends a request. The result completes after its last answer, or fails if the kernel dies. */
  CompletableFuture<Void> ask(Content request, Consumer<Content> answers) {
    if (death != null) {
      return CompletableFuture.failedFuture(death);
    }
    var asked = new Exchange(Long.toString(++requests), answers, new CompletableFuture<>());
    exchange = asked;
    process.send(new Message(asked.id(), "", request));
    return asked.ended();
  }

  /** Sends a question that the kernel answers at once, also while a request runs. */
  void askAside(Inquiry<?> inquiry) {
    String id = "aside " + ++asides;
    inquiries.put(id, inquiry);
    process.send(new Message(id, "", inquiry.question()));
  }

  /** Answers the kernel's request for input. */
  void giveLine(Content.InputReply reply) {
    process.send(new Message("", "", reply));
  }

  void interrupt() {
    process.send(new Message("", "", new Content.InterruptRequest()));
  }

  void inject(Fault fault) {
    process.send(new Message("", "", new Content.FaultRequest(fault)));
  }

  /** Whether a request has been sent whose last answer has yet to come. */
  boolean isAnswering() {
    return exchange != null;
  }

  /**
   * Ends the process, and waits for that. What it says meanwhile is dropped, so it never blocks.
   */
  void shutDown(Duration patience) {
    retired = true;
    room.release(BACKLOG);
    inquiries.values().forEach(Inquiry::skip);
    process.shutDown(patience);
  }

  @Override
  public void received(Message message) {
    relay(() -> receive(message));
  }

  @Override
  public void printed(Content.Stream text) {
    relay(() -> receive(new Message("", Long.toString(requests), text)));
  }

  @Override
  public void exited(int code, String reason) {
    relay(
        () -> {
          death = new SetupException(reason);
          ready.completeExceptionally(death);
          inquiries.values().forEach(Inquiry::skip);
          listener.died(this, code, reason);
          if (exchange != null) {
            exchange.ended().completeExceptionally(death);
          }
        });
  }

  /** The request comes first, so that it can start from the cluster as it was before a batch. */
  private void receive(Message message) {
    Inquiry<?> inquiry = inquiries.remove(message.parentId());
    if (inquiry != null) {
      inquiry.receive(message.content());
      inquiry.finish();
      return;
    }
    answer(message);
    switch (message.content()) {
      case Content.EngineEvents batch -> {
        batch.events().forEach(cluster);
        listener.changed(this);
      }
      case Content.ApplicationChanged change -> {
        application = change.application();
        listener.changed(this);
      }
      case Content.FaultRefused(String reason) -> listener.refusedFault(reason);
      default -> {}
    }
  }

  private void answer(Message message) {
    Exchange answered =
        exchange != null && exchange.id().equals(message.parentId()) ? exchange : null;
    if (message.content() instanceof Content.Status) {
      ready.complete(null);
      if (answered != null) {
        exchange = null;
        answered.ended().complete(null);
      }
    } else if (answered != null) {
      answered.answers().accept(message.content());
    }
  }

  private void relay(Runnable news) {
    if (retired) {
      return;
    }
    room.acquireUninterruptibly();
    try {
      thread.execute(
          () -> {
            room.release();
            news.run();
          });
    } catch (RejectedExecutionException closed) {
      room.release();
    }
  }
}
