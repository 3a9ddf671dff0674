package dev.kindling.kernel.client;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.message.Fault;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.setup.Progress;
import dev.kindling.kernel.setup.Setup;
import dev.kindling.kernel.setup.SetupException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a kernel alive and feeds it requests. A kernel gives way to one for another engine only
 * once that one works. Everything here runs on the session's thread.
 */
final class Supervisor implements LiveKernel.Listener {
  private static final Duration STOP_GRACE = Duration.ofSeconds(2);

  /** Starting and stopping a context cannot be interrupted. */
  private static final Duration SPARK_STOP_GRACE = Duration.ofSeconds(15);

  private static final Output.Failure STOPPED_EARLY =
      Output.Failure.of("Stopped", "The cell was stopped before it had begun.");

  private static final Duration BUSY_EXIT_GRACE = Duration.ofMillis(500);

  /** Long enough for shutdown hooks, and for the JVM to write a recording that it was asked for. */
  private static final Duration IDLE_EXIT_GRACE = Duration.ofSeconds(15);

  private final Provisioner provisioner;
  private final Setup initial;
  private final ScheduledExecutorService thread;
  private final SessionListener listener;
  private final RequestQueue queue = new RequestQueue();
  private final List<Inquiry<?>> earlyInquiries = new ArrayList<>();
  private Setup setup;
  private @Nullable LiveKernel kernel;
  private @Nullable Change change;

  private KernelState state = KernelState.DEAD;
  private int executionCount;

  Supervisor(
      Function<LiveKernel.Listener, Provisioner> provisioner,
      Setup setup,
      ScheduledExecutorService thread,
      SessionListener listener) {
    this.provisioner = provisioner.apply(this);
    this.initial = setup;
    this.setup = setup;
    this.thread = thread;
    this.listener = listener;
  }

  int nextExecutionCount() {
    return ++executionCount;
  }

  /** Starts a kernel that no request has asked for yet. */
  void launch() {
    change(
        new Provisioner.Order(setup, null, false, _ -> {}, this::report), this::giveUp, () -> {});
    advance();
  }

  void enqueue(Request request) {
    queue.add(request);
    advance();
  }

  void enqueueUnlessBusy(Request request) {
    if (state == KernelState.DEAD || queue.isBusy()) {
      request.skip();
    } else {
      enqueue(request);
    }
  }

  /** A question waits for a kernel that is starting. */
  void askAside(Inquiry<?> inquiry) {
    if (kernel != null) {
      kernel.askAside(inquiry);
    } else if (change != null) {
      earlyInquiries.add(inquiry);
    } else {
      inquiry.skip();
    }
  }

  void stop() {
    queue.askToStop();
    Request request = queue.running();
    if (request != null && kernel != null && kernel.isAnswering()) {
      kernel.interrupt();
      Duration grace = setup.engine().spark() ? SPARK_STOP_GRACE : STOP_GRACE;
      var _ =
          thread.schedule(
              () -> killIfStillRunning(request), grace.toMillis(), TimeUnit.MILLISECONDS);
    } else if (request != null || setup.engine().spark()) {
      // The embedded engine is there in a moment, but Spark may be a long download away.
      cancelChange();
      queue.abandon(STOPPED_EARLY);
    }
    advance();
  }

  void inject(Fault fault) {
    if (kernel != null) {
      kernel.inject(fault);
    }
  }

  /** The engine stays. Properties and libraries that cells added go with the variables. */
  void restart() {
    retire(Output.Failure.of("Stopped", "The kernel was restarted."));
    setup = initial.withEngine(setup.engine());
    executionCount = 0;
    launch();
  }

  void shutDown() {
    Change unfinished = change;
    retire(Output.Failure.of("Stopped", "The kernel was shut down."));
    earlyInquiries.forEach(Inquiry::skip);
    if (unfinished != null) {
      unfinished.awaitEnd();
    }
  }

  @Override
  public void changed(LiveKernel source) {
    if (source.equals(kernel)) {
      listener.clusterChanged(source.cluster());
      listener.engineChanged(setup.engine(), source.application());
    }
  }

  @Override
  public void refusedFault(String reason) {
    listener.faultRefused(reason);
  }

  @Override
  public void died(LiveKernel source, int exitCode, String reason) {
    if (!source.equals(kernel)) {
      return;
    }
    Request ended = queue.running();
    if (ended == null || !ended.mayExit()) {
      replace("Kernel died", reason);
      return;
    }
    kernel = null;
    listener.kernelSwitched();
    if (exitCode != 0) {
      queue.abandon(Output.Failure.of("Program failed", reason.replaceFirst("^The kernel", "It")));
    }
    finish(ended);
    advance();
  }

  private void advance() {
    while (change == null && queue.due().isPresent()) {
      begin(queue.advance());
    }
    if (change == null) {
      earlyInquiries.forEach(this::askAside);
      earlyInquiries.clear();
    }
    KernelState now = currentState();
    if (now != state) {
      state = now;
      listener.stateChanged(now);
    }
  }

  private void begin(Request request) {
    Content content = request.start(setup);
    try {
      Setup wanted = request.needs(setup);
      if (kernel != null && wanted.equals(setup)) {
        send(request, content);
      } else {
        LiveKernel present = setup.canBecome(wanted) ? kernel : null;
        boolean connect = !wanted.equals(setup);
        change(
            new Provisioner.Order(wanted, present, connect, request::receive, this::report),
            this::refuse,
            () -> send(request, content));
      }
    } catch (SetupException mistake) {
      queue.abandon(Output.Failure.of("Magic error", String.valueOf(mistake.getMessage())));
    }
  }

  private void send(Request request, Content content) {
    if (queue.isStopAsked()) {
      queue.abandon(STOPPED_EARLY);
      return;
    }
    LiveKernel receiver = requireNonNull(kernel);
    Consumer<Content> answers =
        answer -> {
          if (!queue.isRunning(request)) {
            return;
          }
          if (answer instanceof Content.InputRequest(long number)) {
            passLine(request, number, receiver);
          } else {
            request.receive(answer);
          }
        };
    request.runsOn(receiver);
    var _ = receiver.ask(content, answers).whenComplete((_, death) -> answered(request, death));
  }

  /** A listener that fails ends the input, so that no cell waits for ever. */
  private void passLine(Request request, long number, LiveKernel receiver) {
    var _ =
        CompletableFuture.completedFuture(request)
            .thenCompose(Request::askForLine)
            .exceptionally(_ -> Optional.empty())
            .thenAcceptAsync(
                line -> {
                  if (queue.isRunning(request)) {
                    receiver.giveLine(new Content.InputReply(number, line.orElse(null)));
                  }
                },
                thread);
  }

  /** A kernel's death is known by now, unless it came before the kernel was taken on. */
  private void answered(Request request, @Nullable Throwable death) {
    if (death == null) {
      finish(request);
    } else if (queue.isRunning(request)) {
      replace("Kernel died", String.valueOf(death.getMessage()));
    }
  }

  private void finish(Request request) {
    if (queue.isRunning(request)) {
      queue.finish();
      advance();
    }
  }

  private void change(Provisioner.Order order, Consumer<String> failed, Runnable then) {
    change =
        new Change(
            () -> provisioner.provide(order),
            order.present(),
            thread,
            provided -> {
              endChange();
              adopt(provided, order);
              then.run();
              advance();
            },
            reason -> {
              endChange();
              failed.accept(reason);
              advance();
            });
  }

  private void adopt(LiveKernel provided, Provisioner.Order order) {
    LiveKernel earlier = kernel;
    kernel = provided;
    setup = order.setup();
    if (earlier != null && !earlier.equals(provided)) {
      Thread.startVirtualThread(() -> earlier.shutDown(IDLE_EXIT_GRACE));
      listener.kernelSwitched();
    }
    changed(provided);
  }

  private void report(Progress progress) {
    thread.execute(
        () -> {
          if (change != null) {
            listener.progressed(Optional.of(progress));
          }
        });
  }

  private void cancelChange() {
    if (change != null) {
      change.cancel();
      endChange();
    }
  }

  private void endChange() {
    change = null;
    listener.progressed(Optional.empty());
  }

  private void refuse(String reason) {
    queue.abandon(Output.Failure.of("Engine error", reason));
  }

  /** A kernel that never became ready is not replaced, since its successor would fare no better. */
  private void giveUp(String reason) {
    if (queue.due().filter(next -> !asksForAnotherKernel(next)).isPresent()) {
      // The cell that waited for this kernel takes its turn, to be told why it cannot run.
      queue.advance().start(setup);
      refuse(reason);
    }
    listener.kernelLost(reason);
  }

  private boolean asksForAnotherKernel(Request request) {
    try {
      return !setup.canBecome(request.needs(setup));
    } catch (SetupException mistake) {
      return false;
    }
  }

  private void killIfStillRunning(Request request) {
    if (queue.isRunning(request)) {
      replace("Stopped", "The cell did not stop when asked.");
    }
  }

  private void replace(String name, String reason) {
    String explanation = reason + " A new kernel has taken over, without the variables.";
    retire(Output.Failure.of(name, explanation));
    listener.kernelLost(explanation);
    launch();
  }

  /** Spark gets the time to leave its cluster and to clear away its files. */
  private void retire(Output.Failure reason) {
    boolean patient = queue.running() == null || setup.engine().spark();
    cancelChange();
    queue.abandon(reason);
    if (kernel != null) {
      kernel.shutDown(patient ? IDLE_EXIT_GRACE : BUSY_EXIT_GRACE);
      kernel = null;
    }
  }

  private KernelState currentState() {
    if (change != null) {
      return KernelState.STARTING;
    }
    if (kernel == null) {
      return KernelState.DEAD;
    }
    return queue.isBusy() ? KernelState.BUSY : KernelState.IDLE;
  }
}
