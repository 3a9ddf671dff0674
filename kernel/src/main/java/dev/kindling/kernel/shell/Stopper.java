package dev.kindling.kernel.shell;

import dev.kindling.api.cell.Halt;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Stops users' code from another thread. The compiler is never interrupted, since an interrupt
 * closes the jar files that it has open: a stop that comes while it works takes effect after.
 */
public final class Stopper {
  private static final Duration PATIENCE = Duration.ofMillis(500);
  private static final Duration LOOK_UP = Duration.ofMillis(1);

  private final Set<Thread> haltedWorkers = new HashSet<>();
  private boolean requested;
  private Duration timeInUserCode = Duration.ZERO;
  private long enteredAt;
  private @Nullable Thread inUserCode;

  /**
   * Halts the code that runs, and any that would run before the next {@link #reset}.
   *
   * @param runsTasks the engine's threads that are to be halted too
   */
  public synchronized void stop(Predicate<Thread> runsTasks) {
    requested = true;
    if (inUserCode != null) {
      Halt.request(inUserCode);
      Thread.getAllStackTraces().keySet().stream()
          .filter(runsTasks.or(Stopper::runsParallelStreams))
          .forEach(haltedWorkers::add);
      haltedWorkers.forEach(Halt::request);
    }
  }

  /**
   * Waits a moment for parallel streams to end. A worker that had yet to notice its halt would run
   * on after the next {@link #reset}.
   */
  public void awaitParallelStreams() {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!ForkJoinPool.commonPool().isQuiescent() && Instant.now().isBefore(deadline)) {
      LockSupport.parkNanos(LOOK_UP.toNanos());
    }
  }

  /** Forgets a stop, ahead of a new request. */
  public synchronized void reset() {
    requested = false;
    haltedWorkers.forEach(Halt::withdraw);
    haltedWorkers.clear();
  }

  /** Whether the present request has been asked to stop. */
  public synchronized boolean isRequested() {
    return requested;
  }

  /** How long users' code has run in all, without the compiler's time. */
  public synchronized Duration timeInUserCode() {
    return timeInUserCode;
  }

  /** Runs users' code so that {@link #stop} ends it. */
  public <T extends @Nullable Object> T runStoppably(Callable<T> code) throws Exception {
    begin();
    try {
      return code.call();
    } finally {
      end();
    }
  }

  private static boolean runsParallelStreams(Thread thread) {
    return thread instanceof ForkJoinWorkerThread worker
        && worker.getPool().equals(ForkJoinPool.commonPool());
  }

  private synchronized void begin() {
    if (requested) {
      throw new CancellationException();
    }
    inUserCode = Thread.currentThread();
    enteredAt = System.nanoTime();
  }

  private synchronized void end() {
    timeInUserCode = timeInUserCode.plusNanos(System.nanoTime() - enteredAt);
    inUserCode = null;
    Halt.clear();
  }
}
