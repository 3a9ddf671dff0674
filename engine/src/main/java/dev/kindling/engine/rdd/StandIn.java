package dev.kindling.engine.rdd;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Lets a thread of the driver run a task's code, which then takes that thread for a task. */
public final class StandIn {
  private static final ScopedValue<TaskScope> TASK = ScopedValue.newInstance();

  private StandIn() {}

  /** The task that the calling thread stands in for, if any. */
  public static @Nullable TaskScope current() {
    return TASK.isBound() ? TASK.get() : null;
  }

  public static <R> R runAs(TaskScope task, Callable<R> work) throws Exception {
    return ScopedValue.where(TASK, task).call(work::call);
  }
}
