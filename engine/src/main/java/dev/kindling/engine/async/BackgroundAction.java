package dev.kindling.engine.async;

import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.rdd.Call;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;

/** An action on a thread of its own. Cancelling it cancels its job. */
public class BackgroundAction<R> extends FutureTask<R> {
  private final Call call;
  private final List<Integer> jobIds = new CopyOnWriteArrayList<>();
  private final CountDownLatch submitted = new CountDownLatch(1);

  /** The work is to run its jobs under this call. */
  public BackgroundAction(Call call, Callable<R> work) {
    super(work);
    this.call = call;
  }

  /**
   * Returns once the cluster has the first job, so that whatever cancels jobs next finds it. What
   * fails before that, such as a function that cannot be serialized, is thrown here.
   */
  public final void submit() {
    call.onJobStart(
        id -> {
          jobIds.add(id);
          submitted.countDown();
        });
    Thread.ofPlatform().daemon().name(call.name()).start(this);
    try {
      submitted.await();
    } catch (InterruptedException e) {
      cancel(true);
      throw Unchecked.rethrow(e);
    }
    if (jobIds.isEmpty() && state() == State.FAILED) {
      throw Unchecked.rethrow(exceptionNow());
    }
  }

  /** The jobs that it has started so far, the latest first. */
  public final List<Integer> jobIds() {
    return List.copyOf(jobIds).reversed();
  }

  /** As on Spark, the job ends whatever the argument says. */
  @Override
  public final boolean cancel(boolean mayInterrupt) {
    return super.cancel(true);
  }

  @Override
  protected final void done() {
    submitted.countDown();
  }
}
