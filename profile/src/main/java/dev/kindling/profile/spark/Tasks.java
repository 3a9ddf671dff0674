package dev.kindling.profile.spark;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Purpose;
import dev.kindling.profile.event.Slot;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.spark.SparkEvent.EndReason;
import dev.kindling.profile.spark.SparkEvent.TaskEnd;
import dev.kindling.profile.spark.SparkEvent.TaskInfo;
import dev.kindling.profile.spark.SparkEvent.TaskStart;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Maps the events of tasks. Each of Spark's task ends becomes exactly one attempt. */
final class Tasks {
  private static final int LONGEST_FAILURE = 200;

  private final Consumer<Event> sink;
  private final Jobs jobs;
  private final Cluster cluster;
  private final Places places;

  Tasks(Consumer<Event> sink, Jobs jobs, Cluster cluster, Places places) {
    this.sink = sink;
    this.jobs = jobs;
    this.cluster = cluster;
    this.places = places;
  }

  void started(TaskStart start) {
    TaskInfo task = start.task();
    StageRun stage = jobs.stageOfTask(start.stageId(), start.stageAttempt(), task.start());
    cluster.coresOf(task.executor()).start(task.id(), announcer(stage, start.stageAttempt(), task));
  }

  void ended(TaskEnd end) {
    TaskInfo task = end.task();
    StageRun stage = jobs.stageOfTask(end.stageId(), end.stageAttempt(), task.start());
    Consumer<Slot> announce = announcer(stage, end.stageAttempt(), task);
    // A task ends a second time when its output is lost with its executor.
    Optional<Slot> earlier = stage.slotOf(task.id());
    if (earlier.isPresent()) {
      announce.andThen(slot -> report(stage, end, slot)).accept(earlier.get());
    } else {
      cluster.coresOf(task.executor()).end(task.id(), announce, slot -> report(stage, end, slot));
    }
  }

  private Consumer<Slot> announcer(StageRun stage, int attempt, TaskInfo task) {
    int partition = stage.partitionOf(attempt, task);
    return slot ->
        sink.accept(
            new Event.TaskStarted(
                stage.id(), partition, slot, Jobs.micros(task.start()), Purpose.FIRST));
  }

  private void report(StageRun stage, TaskEnd end, Slot slot) {
    TaskInfo info = end.task();
    stage.ranOn(info.id(), slot);
    Outcome outcome = outcomeOf(end.reason());
    SparkEvent.Metrics metrics = end.metrics();
    var task =
        new Task(
            stage.partitionOf(end.stageAttempt(), info),
            slot,
            Jobs.micros(info.start()),
            Jobs.micros(Math.max(info.start(), info.end())),
            outcome,
            Purpose.FIRST,
            metrics == null ? null : stage.metricsOf(metrics),
            null,
            outcome == Outcome.SUCCEEDED ? null : firstLine(places.name(failureOf(end))));
    sink.accept(
        new Event.TaskEnded(stage.id(), task, List.of(), stage.cachedOperators(task), List.of()));
  }

  private static Outcome outcomeOf(EndReason reason) {
    return switch (reason.kind()) {
      case "Success" -> Outcome.SUCCEEDED;
      case "TaskKilled", "TaskCommitDenied" -> Outcome.CANCELLED;
      default -> Outcome.FAILED;
    };
  }

  private static String failureOf(TaskEnd end) {
    EndReason reason = end.reason();
    String executor = end.task().executor();
    return switch (reason.kind()) {
      case "ExceptionFailure" -> joined(reason.exception(), messageOf(reason));
      case "ExecutorLostFailure" ->
          joined("Executor " + executor + " was lost", reason.lossReason());
      case "Resubmitted" -> "Its output was lost with executor " + executor;
      case "FetchFailed" -> "Shuffle blocks could not be fetched";
      case "TaskKilled" -> joined("Killed", reason.killReason());
      case "TaskCommitDenied" -> "Another attempt committed its output";
      case "TaskResultLost" -> "Its result was lost";
      default -> reason.kind();
    };
  }

  /** Python puts its traceback first, and what went wrong last. */
  private static String messageOf(EndReason reason) {
    String message = reason.message().strip();
    return reason.exception().endsWith(".PythonException")
        ? message.substring(message.lastIndexOf('\n') + 1)
        : message;
  }

  private static String joined(String what, String why) {
    return why.isEmpty() ? what : what + ": " + why;
  }

  private static String firstLine(String text) {
    String line = text.lines().findFirst().orElse("");
    return line.length() > LONGEST_FAILURE ? line.substring(0, LONGEST_FAILURE) + "…" : line;
  }
}
