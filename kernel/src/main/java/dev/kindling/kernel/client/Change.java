package dev.kindling.kernel.client;

import dev.kindling.kernel.setup.SetupException;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A {@link Provisioner}'s work under way. Its outcome arrives on the session's thread. */
final class Change {
  private static final Duration END_GRACE = Duration.ofSeconds(3);

  /** The blocking part. */
  interface Work {
    LiveKernel run() throws SetupException, InterruptedException;
  }

  private final Thread worker;
  private final @Nullable LiveKernel present;
  private final Executor thread;
  private volatile @Nullable LiveKernel provided;
  private volatile boolean cancelled;

  /**
   * Starts the work.
   *
   * @param present a kernel that the work may give back, and that a cancel must spare
   */
  Change(
      Work work,
      @Nullable LiveKernel present,
      Executor thread,
      Consumer<LiveKernel> succeeded,
      Consumer<String> failed) {
    this.present = present;
    this.thread = thread;
    worker =
        Thread.ofPlatform().daemon().name("kernel-setup").start(() -> run(work, succeeded, failed));
  }

  /** No outcome will arrive, and a kernel that the work started is ended. */
  void cancel() {
    cancelled = true;
    worker.interrupt();
    discardIfCancelled();
  }

  void awaitEnd() {
    try {
      worker.join(END_GRACE);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run(Work work, Consumer<LiveKernel> succeeded, Consumer<String> failed) {
    try {
      LiveKernel kernel = work.run();
      provided = kernel;
      discardIfCancelled();
      tell(() -> succeeded.accept(kernel));
    } catch (SetupException e) {
      tell(() -> failed.accept(String.valueOf(e.getMessage())));
    } catch (InterruptedException | RuntimeException e) {
      tell(() -> failed.accept("The kernel could not start: " + e));
    }
  }

  private void tell(Runnable outcome) {
    if (!cancelled) {
      thread.execute(
          () -> {
            if (!cancelled) {
              outcome.run();
            }
          });
    }
  }

  private void discardIfCancelled() {
    LiveKernel kernel = provided;
    if (cancelled && kernel != null && !kernel.equals(present)) {
      kernel.shutDown(END_GRACE);
    }
  }
}
