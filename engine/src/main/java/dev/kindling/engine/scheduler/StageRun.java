package dev.kindling.engine.scheduler;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.cores.Attempt;
import dev.kindling.engine.cores.AttemptSource;
import dev.kindling.engine.data.Clock;
import dev.kindling.engine.scheduler.JobScope.Signal;
import dev.kindling.engine.storage.Executor;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Purpose;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One stage of one job, over all the times that it is started. The scheduler's lock guards it. When
 * it is held up for lack of input, its tasks that have theirs run on, and their work counts.
 */
final class StageRun implements AttemptSource {
  private static final long LEAST_STRAGGLER_MICROS = 100_000;

  private final int id;
  private final Stage stage;
  private final StageWork work;
  private final JobScope job;
  private final Shipment shipment;
  private final TaskQueue queue;

  /** The tasks that have yet to succeed, by index. */
  private final Map<Integer, TaskState> open = new HashMap<>();

  private final Set<TaskRun> attempts = new HashSet<>();
  private final Map<Integer, List<Runnable>> driverUpdates = new TreeMap<>();
  private final List<Long> durations = new ArrayList<>();
  private int starts;
  private boolean running;
  private boolean failed;

  StageRun(int id, Stage stage, StageWork work, JobScope job) {
    this.id = id;
    this.stage = stage;
    this.work = work;
    this.job = job;
    queue = new TaskQueue(job.policy().localityWait());
    List<Object> shipped = stage.shipped();
    shipped.add(work.shipped());
    try {
      shipment = new Shipment(shipped);
    } catch (IOException e) {
      throw job.services().failures().notSerializable(e);
    }
  }

  int id() {
    return id;
  }

  Stage stage() {
    return stage;
  }

  StageWork work() {
    return work;
  }

  JobScope job() {
    return job;
  }

  Shipment shipment() {
    return shipment;
  }

  boolean isRunning() {
    return running;
  }

  void start() {
    running = true;
    starts++;
    durations.clear();
    job.services().machines().cache().stageStarts();
    catchUp();
    job.report(new Event.StageStarted(id, Clock.now(), open.size()));
    signalIfDone();
    job.services().cores().open(this);
  }

  /** Queues each task that is needed and has no attempt. */
  void catchUp() {
    if (!running) {
      return;
    }
    for (int index : work.missing()) {
      TaskState task =
          open.computeIfAbsent(index, _ -> new TaskState(index, work.partitionOf(index)));
      if (task.running.isEmpty() && task.wanted == null) {
        enqueue(task);
      }
    }
    // While it was held up, another job may have done these.
    open.values().removeIf(task -> task.running.isEmpty() && task.wanted == null);
  }

  void executorLost(Executor executor) {
    queue.forget(executor);
  }

  @Override
  public boolean hasWaiting() {
    return !queue.isEmpty();
  }

  @Override
  public @Nullable Attempt next(Executor executor) {
    TaskState task = queue.next(executor);
    if (task == null) {
      return null;
    }
    var attempt =
        new TaskRun(
            this, task, requireNonNullElse(task.wanted, Purpose.SPECULATIVE), starts - 1, executor);
    task.wanted = null;
    task.attempts++;
    task.running.add(attempt);
    attempts.add(attempt);
    return attempt;
  }

  /** Queues a second attempt for each task that has run far longer than most did. */
  void speculate() {
    JobPolicy policy = job.policy();
    int tasks = durations.size() + open.size();
    if (!running
        || !policy.speculates()
        || durations.size() < Math.max(1, (int) (tasks * policy.quantile()))) {
      return;
    }
    Collections.sort(durations);
    double limit =
        Math.max(LEAST_STRAGGLER_MICROS, policy.multiplier() * durations.get(durations.size() / 2));
    for (TaskRun attempt : attempts) {
      if (!attempt.task().speculated && attempt.age() > limit) {
        attempt.task().speculated = true;
        queue.addStraggler(attempt.task());
      }
    }
  }

  /** The first attempt to succeed counts, and its rival is abandoned. */
  void succeeded(TaskRun attempt, Runnable publish, List<Runnable> updates) {
    TaskState task = retire(attempt);
    open.remove(task.index);
    durations.add(attempt.age());
    if (!task.running.isEmpty()) {
      job.services().cores().cancel(List.copyOf(task.running));
    }
    if (!updates.isEmpty()) {
      driverUpdates.put(task.index, updates);
    }
    publish.run();
    signalIfDone();
  }

  void failed(TaskRun attempt, Throwable cause) {
    TaskState task = retire(attempt);
    if (cause instanceof FetchFailure) {
      holdUp();
    } else if (++task.failures >= job.policy().maxAttempts() || Failures.isCertain(cause)) {
      failed = true;
      queue.clear();
      job.signals().add(new Signal.TaskFailed(this, task.partition, task.failures, cause));
    } else {
      retry(task);
    }
  }

  /** The loss of an executor is not the task's fault, and is not counted against it. */
  void abandoned(TaskRun attempt) {
    TaskState task = retire(attempt);
    if (!attempt.executor().isAlive()) {
      retry(task);
    }
  }

  /** Ends it, unless it has been held up or has lost output since it said that it was done. */
  boolean endIfDone(StageWork.Summary summary) {
    boolean done = running && open.isEmpty();
    if (done) {
      end(Outcome.SUCCEEDED, summary);
    }
    return done;
  }

  /** Forgets all that its tasks have done, since their input has changed. */
  void rollBack() {
    job.services().cores().cancel(Set.copyOf(attempts));
    driverUpdates.clear();
    work.startOver();
    holdUp();
  }

  /** Ends it early, with its job. */
  void abort() {
    queue.clear();
    if (!attempts.isEmpty()) {
      job.services().cores().cancel(Set.copyOf(attempts));
    }
    if (running) {
      end(failed ? Outcome.FAILED : Outcome.CANCELLED, StageWork.Summary.NONE);
    }
  }

  /** Merges the accumulators of the tasks that succeeded, in their order. Takes the lock itself. */
  void updateDriver() {
    List<List<Runnable>> due;
    synchronized (job.services().cores()) {
      due = List.copyOf(driverUpdates.values());
      driverUpdates.clear();
    }
    due.forEach(updates -> updates.forEach(Runnable::run));
  }

  private TaskState retire(TaskRun attempt) {
    attempts.remove(attempt);
    attempt.task().running.remove(attempt);
    return attempt.task();
  }

  private void retry(TaskState task) {
    if (running && !failed && task.running.isEmpty()) {
      enqueue(task);
    }
  }

  private void enqueue(TaskState task) {
    Purpose purpose = task.attempts > 0 ? Purpose.RETRY : Purpose.FIRST;
    queue.add(
        task,
        work.wasLost(task.index) ? Purpose.RECOMPUTE : purpose,
        stage.preferredExecutors(task.partition));
  }

  private void holdUp() {
    if (running) {
      end(Outcome.FAILED, StageWork.Summary.NONE);
      job.signals().add(new Signal.StageHeldUp(this));
    }
  }

  private void signalIfDone() {
    if (running && open.isEmpty()) {
      job.signals().add(new Signal.StageDone(this));
    }
  }

  private void end(Outcome outcome, StageWork.Summary summary) {
    running = false;
    queue.clear();
    job.services().cores().close(this);
    job.report(new Event.StageEnded(id, Clock.now(), outcome, summary.keys(), summary.matrix()));
  }
}
