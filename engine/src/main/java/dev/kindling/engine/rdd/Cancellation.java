package dev.kindling.engine.rdd;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Reacts to a task's cancellation while the task's own thread is blocked. */
public final class Cancellation {
  private static final Duration POLL = Duration.ofMillis(20);

  private Cancellation() {}

  /** Runs the step once, on another thread, if the task is cancelled. Call it from the task. */
  public static void watch(TaskScope task, Runnable step) {
    var ended = new CountDownLatch(1);
    task.closeAtEnd(ended::countDown);
    Thread.startVirtualThread(
        () -> {
          try {
            boolean hasEnded = false;
            while (!hasEnded && !task.isCancelled()) {
              hasEnded = ended.await(POLL.toMillis(), TimeUnit.MILLISECONDS);
            }
            if (task.isCancelled()) {
              step.run();
            }
          } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
          }
        });
  }
}
