package dev.kindling.engine.scheduler;

import dev.kindling.engine.rdd.Call;
import dev.kindling.profile.event.Event;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** What a job's stages and tasks share, and their way to wake the job's thread. */
record JobScope(Call action, JobPolicy policy, Services services, BlockingQueue<Signal> signals) {
  JobScope(Call action, JobPolicy policy, Services services) {
    this(action, policy, services, new LinkedBlockingQueue<>());
  }

  /** What wakes the job's thread. */
  sealed interface Signal {
    /** All tasks of the stage have succeeded, unless something has been lost since. */
    record StageDone(StageRun stage) implements Signal {}

    /** The stage has stopped, and must be submitted again after whatever it lacks. */
    record StageHeldUp(StageRun stage) implements Signal {}

    /** A task has failed for good. */
    record TaskFailed(StageRun stage, int partition, int attempts, Throwable cause)
        implements Signal {}

    /** A task has brought something for the caller. */
    record Delivery(Runnable step) implements Signal {}

    /** The job is to end at once. */
    record Cancel(String reason) implements Signal {}

    /** Nothing has happened for a while. */
    record Tick() implements Signal {}
  }

  void report(Event event) {
    services.host().report(event);
  }
}
