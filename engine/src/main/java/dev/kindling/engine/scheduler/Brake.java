package dev.kindling.engine.scheduler;

import dev.kindling.engine.data.SampledTimer;
import dev.kindling.engine.storage.Executor;
import java.util.concurrent.locks.LockSupport;

/** Holds a task back on a slowed executor: after each stretch of work, it waits in proportion. */
final class Brake {
  /** Shorter waits would mostly measure the system's timer. */
  private static final long LEAST_WAIT_NANOS = 2_000_000;

  /** How soon it notices that the executor is no longer slow. */
  private static final long SLICE_NANOS = 20_000_000;

  private final Executor executor;
  private final SampledTimer waiting;
  private boolean engaged;
  private long workStart;

  Brake(Executor executor, SampledTimer waiting) {
    this.executor = executor;
    this.waiting = waiting;
  }

  /** Waits, if enough is owed or the work is at its end. */
  void apply(boolean atEnd, Runnable aliveCheck) {
    if (executor.slowdown() == 1) {
      engaged = false;
      return;
    }
    long now = System.nanoTime();
    if (!engaged) {
      engaged = true;
      workStart = now;
    }
    long worked = now - workStart;
    if (atEnd || owed(worked) >= LEAST_WAIT_NANOS) {
      for (long left = owed(worked); left > 0; left = now + owed(worked) - System.nanoTime()) {
        LockSupport.parkNanos(Math.min(left, SLICE_NANOS));
        aliveCheck.run();
      }
      waiting.addSince(now);
      workStart = System.nanoTime();
    }
  }

  private long owed(long worked) {
    return (long) (worked * (executor.slowdown() - 1));
  }
}
