package dev.kindling.engine.scheduler;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.data.Refusal;
import dev.kindling.engine.data.Text;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** Runs one job on the thread that called the action: each stage as soon as its inputs exist. */
final class JobRun {
  private static final int MAX_MESSAGE_LENGTH = 1000;

  private final int id;
  private final Call action;
  private final StageGraph graph;
  private final StageWork resultWork;
  private final Services services;
  private final BlockingQueue<Signal> signals = new LinkedBlockingQueue<>();
  private final Set<StageRun> running = new LinkedHashSet<>();
  private final Map<Stage, Integer> inputsAwaited = new HashMap<>();
  private final Map<Stage, List<Stage>> readers = new HashMap<>();
  private Outcome outcome = Outcome.FAILED;

  /** What wakes the job's thread. */
  sealed interface Signal {
    /** All of the stage's tasks have succeeded. */
    record StageDone(StageRun stage) implements Signal {}

    /** One of the stage's tasks threw. */
    record TaskFailed(StageRun stage, int partition, Throwable cause) implements Signal {}

    /** The job is to end at once. */
    record Cancel() implements Signal {}
  }

  JobRun(int id, Call action, StageGraph graph, StageWork resultWork, Services services) {
    this.id = id;
    this.action = action;
    this.graph = graph;
    this.resultWork = resultWork;
    this.services = services;
  }

  /** May be called from any thread. */
  void cancel() {
    signals.add(new Signal.Cancel());
  }

  void run() {
    services
        .host()
        .report(
            new Event.JobStarted(
                id, Clock.now(), action.name(), action.site(), graph.plans(Rdd::partitionCount)));
    String failure = null;
    try {
      launchFirstStages();
      while (!running.isEmpty()) {
        handle(nextSignal());
      }
      outcome = Outcome.SUCCEEDED;
    } catch (Throwable thrown) {
      failure = Text.oneLine(requireNonNullElse(thrown.getMessage(), thrown), MAX_MESSAGE_LENGTH);
      throw thrown;
    } finally {
      end(failure);
    }
  }

  private void launchFirstStages() {
    graph
        .missing()
        .forEach(
            (stage, parents) -> {
              inputsAwaited.put(stage, parents.size());
              parents.forEach(
                  parent -> readers.computeIfAbsent(parent, _ -> new ArrayList<>()).add(stage));
              if (parents.isEmpty()) {
                launch(stage);
              }
            });
  }

  private void launch(Stage stage) {
    Shuffle<?> output = stage.output();
    StageWork work = output == null ? resultWork : new ShuffleWork<>(output);
    var run = new StageRun(graph.idOf(stage), stage, work, services, signals::add);
    running.add(run);
    run.start();
  }

  private Signal nextSignal() {
    try {
      return signals.take();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return new Signal.Cancel();
    }
  }

  private void handle(Signal signal) {
    switch (signal) {
      case Signal.StageDone done -> advancePast(done.stage());
      case Signal.TaskFailed failed -> throw fail(failed);
      case Signal.Cancel _ -> {
        outcome = Outcome.CANCELLED;
        throw services.failures().raise("Job " + id + " was cancelled", null);
      }
    }
  }

  private void advancePast(StageRun done) {
    running.remove(done);
    done.end(Outcome.SUCCEEDED);
    done.updateDriver();
    for (Stage reader : readers.getOrDefault(done.stage(), List.of())) {
      if (inputsAwaited.merge(reader, -1, Integer::sum) == 0) {
        launch(reader);
      }
    }
  }

  private RuntimeException fail(Signal.TaskFailed failed) {
    failed.stage().markFailed();
    Throwable cause = failed.cause();
    String reason =
        Text.oneLine(cause instanceof Refusal ? cause.getMessage() : cause, MAX_MESSAGE_LENGTH);
    if (cause instanceof Refusal) {
      cause = services.failures().create(reason, null);
      cause.setStackTrace(failed.cause().getStackTrace());
    }
    return services
        .failures()
        .raise(
            "Task failed in stage "
                + failed.stage().id()
                + ", partition "
                + failed.partition()
                + ": "
                + reason,
            cause);
  }

  private void end(@Nullable String failure) {
    if (!running.isEmpty()) {
      services
          .machines()
          .cores()
          .cancel(attempt -> attempt instanceof TaskRun task && running.contains(task.stageRun()));
      running.forEach(StageRun::abort);
    }
    services.host().report(new Event.JobEnded(id, Clock.now(), outcome, failure));
    running.forEach(StageRun::updateDriver);
  }
}
