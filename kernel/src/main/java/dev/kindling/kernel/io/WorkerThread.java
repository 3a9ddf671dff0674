package dev.kindling.kernel.io;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import org.jspecify.annotations.Nullable;

/**
 * One thread that runs tasks in order. What a task throws goes to the thread's handler, where the
 * JDK's scheduled executors would keep it in a future that nobody reads.
 */
public final class WorkerThread extends ScheduledThreadPoolExecutor {
  /** A worker on a thread from this builder. */
  public WorkerThread(Thread.Builder thread) {
    super(1, thread.factory());
  }

  @Override
  protected void afterExecute(Runnable task, @Nullable Throwable unused) {
    if (task instanceof Future<?> result && result.state() == Future.State.FAILED) {
      Thread self = Thread.currentThread();
      self.getUncaughtExceptionHandler().uncaughtException(self, result.exceptionNow());
    }
  }
}
