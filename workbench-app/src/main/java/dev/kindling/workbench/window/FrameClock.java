package dev.kindling.workbench.window;

import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;

/** Runs tasks on the UI thread in order, in batches that are half a frame or more apart. */
final class FrameClock implements Executor {
  private static final long GAP_NANOS = 8_000_000;

  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean scheduled = new AtomicBoolean();
  private volatile long lastBatch = System.nanoTime();

  @Override
  public void execute(Runnable task) {
    tasks.add(task);
    schedule();
  }

  private void schedule() {
    if (!scheduled.getAndSet(true)) {
      long wait = lastBatch + GAP_NANOS - System.nanoTime();
      CompletableFuture.delayedExecutor(wait, TimeUnit.NANOSECONDS, Platform::runLater)
          .execute(this::runBatch);
    }
  }

  /** Each task gets a turn of its own, so one that opens a dialog or throws holds no other up. */
  private void runBatch() {
    lastBatch = System.nanoTime();
    scheduled.set(false);
    for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
      Platform.runLater(task);
    }
  }
}
