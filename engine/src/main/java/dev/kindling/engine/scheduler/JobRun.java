package dev.kindling.engine.scheduler;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.data.Clock;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.scheduler.JobScope.Signal;
import dev.kindling.engine.storage.Executor;
import dev.kindling.engine.storage.MapOutputs;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Outcome;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs one job on the thread that called the action. A stage is submitted, and either starts or has
 * its missing parents submitted and waits for them. Recovery is no more than submitting it again.
 */
final class JobRun {
  private static final long TICK_MICROS = 50_000;
  private static final long EXECUTOR_WAIT_MICROS = 10_000_000;

  private final int id;
  private final JobScope job;
  private final Services services;
  private final StageGraph graph;
  private final StageWork resultWork;
  private final @Nullable Throwable earlierBreakdown;

  // Only the job's thread changes these; others read the runs under the scheduler's lock.
  private final Map<Stage, StageRun> runs = new LinkedHashMap<>();
  private final Map<Stage, Set<Stage>> readersWaiting = new HashMap<>();
  private final Set<Stage> waiting = new HashSet<>();
  private Outcome outcome = Outcome.FAILED;
  private long lastTick = Clock.now();
  private long lastHadExecutor = lastTick;

  /** Guarded by the scheduler's lock. Once it is set, no stage starts. */
  private boolean over;

  JobRun(int id, JobScope job, StageGraph graph, StageWork resultWork) {
    this.id = id;
    this.job = job;
    this.graph = graph;
    this.resultWork = resultWork;
    services = job.services();
    earlierBreakdown = services.cores().breakdown();
  }

  Call action() {
    return job.action();
  }

  Rdd<?> rdd() {
    return graph.result().last();
  }

  void run() {
    String failure = null;
    try {
      submit(graph.result());
      while (outcome != Outcome.SUCCEEDED) {
        handle(nextSignal());
        tick();
      }
    } catch (Throwable thrown) {
      failure = Failures.brief(requireNonNullElse(thrown.getMessage(), thrown));
      throw thrown;
    } finally {
      end(failure);
    }
  }

  // The next three are called from any thread, under the scheduler's lock.

  void cancel(String reason) {
    if (!over) {
      stopTasks();
      job.signals().add(new Signal.Cancel(reason));
    }
  }

  void executorLost(Executor executor, Map<MapOutputs<?>, List<Integer>> lost) {
    if (over) {
      return;
    }
    runs.values().forEach(run -> run.executorLost(executor));
    graph.forEachWriter(
        (shuffle, stage) -> {
          List<Integer> partitions = lost.get(shuffle.outputs());
          if (partitions != null) {
            job.report(
                new Event.OutputLost(
                    graph.idOf(stage), Clock.now(), executor.info().id(), partitions));
            Optional.ofNullable(runs.get(stage)).ifPresent(StageRun::catchUp);
          }
        });
  }

  /** Takes back all that the stages of outdated RDDs have done. */
  void rollBack(Predicate<Rdd<?>> outdated) {
    for (StageRun run : runs.values()) {
      if (!over && outdated.test(run.stage().last())) {
        run.rollBack();
      }
    }
  }

  private void submit(Stage first) {
    Deque<Stage> pending = new ArrayDeque<>(List.of(first));
    while (!pending.isEmpty()) {
      Stage stage = pending.pop();
      if (waiting.contains(stage) || isRunning(stage)) {
        continue;
      }
      List<Stage> parents = graph.missingParents(stage);
      if (parents.isEmpty()) {
        start(stage);
      } else {
        waiting.add(stage);
        for (Stage parent : parents.reversed()) {
          readersWaiting.computeIfAbsent(parent, _ -> new LinkedHashSet<>()).add(stage);
          pending.push(parent);
        }
      }
    }
  }

  private boolean isRunning(Stage stage) {
    synchronized (services.cores()) {
      return runs.containsKey(stage) && runs.get(stage).isRunning();
    }
  }

  private void start(Stage stage) {
    StageRun run = runs.get(stage);
    if (run == null) {
      Shuffle<?> output = stage.output();
      StageWork work =
          output == null || stage.equals(graph.result())
              ? resultWork
              : new ShuffleWork<>(output, services.revisions());
      run = new StageRun(graph.idOf(stage), stage, work, job);
    }
    synchronized (services.cores()) {
      if (!over) {
        runs.put(stage, run);
        run.start();
      }
    }
  }

  private Signal nextSignal() {
    try {
      return requireNonNullElse(
          job.signals().poll(TICK_MICROS, TimeUnit.MICROSECONDS), new Signal.Tick());
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return new Signal.Cancel("");
    }
  }

  private void handle(Signal signal) {
    switch (signal) {
      case Signal.StageDone done -> advancePast(done.stage());
      case Signal.StageHeldUp held -> submit(held.stage().stage());
      case Signal.TaskFailed failed ->
          throw services
              .failures()
              .taskFailed(
                  failed.stage().id(), failed.partition(), failed.attempts(), failed.cause());
      case Signal.Delivery delivery -> delivery.step().run();
      case Signal.Cancel(String reason) -> {
        outcome = Outcome.CANCELLED;
        throw services.failures().raise(("Job " + id + " was cancelled " + reason).strip(), null);
      }
      case Signal.Tick _ -> {}
    }
  }

  private void advancePast(StageRun done) {
    boolean last = done.stage().equals(graph.result());
    StageWork.Summary summary = done.work().summary();
    synchronized (services.cores()) {
      if (over || !done.endIfDone(summary)) {
        return;
      }
      over = last;
    }
    done.updateDriver();
    if (last) {
      outcome = Outcome.SUCCEEDED;
    }
    for (Stage reader : requireNonNullElse(readersWaiting.remove(done.stage()), Set.<Stage>of())) {
      waiting.remove(reader);
      submit(reader);
    }
  }

  /** Does what depends on time alone. */
  private void tick() {
    long now = Clock.now();
    if (now - lastTick < TICK_MICROS) {
      return;
    }
    lastTick = now;
    Throwable breakdown = services.cores().breakdown();
    if (breakdown != null && !breakdown.equals(earlierBreakdown)) {
      throw services
          .failures()
          .raise("The scheduler failed: " + Failures.reasonOf(breakdown), breakdown);
    }
    synchronized (services.cores()) {
      runs.values().forEach(StageRun::speculate);
      services.cores().fillIdleCores();
    }
    services.machines().executors().forEach(Executor::reportMemory);
    if (!services.machines().executors().isEmpty()) {
      lastHadExecutor = now;
    } else if (now - lastHadExecutor > EXECUTOR_WAIT_MICROS) {
      throw services
          .failures()
          .raise(
              "All executors have been killed, so no task can run. Add one with cluster.add().",
              null);
    }
  }

  private void stopTasks() {
    over = true;
    runs.values().forEach(StageRun::abort);
  }

  private void end(@Nullable String failure) {
    synchronized (services.cores()) {
      stopTasks();
      services.cores().fillIdleCores();
      services.machines().executors().forEach(Executor::reportMemory);
      job.report(new Event.JobEnded(id, Clock.now(), outcome, failure));
    }
    runs.values().forEach(StageRun::updateDriver);
  }
}
