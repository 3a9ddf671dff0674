package dev.kindling.visualizers.chart;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Purpose;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.model.Stage;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.facts.TaskFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * A task as a timeline shows it.
 *
 * @param purpose also that of recomputing where it is a cached block that it makes again
 * @param running whether it has yet to end, so that its end is only the latest time known
 */
record Attempt(int stageId, Task task, Purpose purpose, boolean running) {
  /** A stage's attempts, with those that still run drawn up to a time. */
  static List<Attempt> allOf(Stage stage, long now) {
    Map<Task, List<Integer>> recomputing = stage.blocksRecomputedByTask();
    List<Attempt> attempts = new ArrayList<>();
    for (Task task : stage.attemptsRun()) {
      boolean again =
          task.purpose() == Purpose.FIRST
              && !recomputing.isEmpty()
              && recomputing.containsKey(task);
      attempts.add(
          new Attempt(stage.id(), task, again ? Purpose.RECOMPUTE : task.purpose(), false));
    }
    for (Event.TaskStarted open : stage.running()) {
      long end = Math.max(now, open.time());
      var task =
          new Task(
              open.partition(),
              open.slot(),
              open.time(),
              end,
              Outcome.SUCCEEDED,
              open.purpose(),
              null,
              null,
              null);
      attempts.add(new Attempt(stage.id(), task, open.purpose(), true));
    }
    return attempts;
  }

  /** Whether the two may share a bar. */
  boolean looksLike(Attempt other) {
    return stageId == other.stageId
        && purpose == other.purpose
        && running == other.running
        && task.outcome() == other.task.outcome();
  }

  /** Whether it has ended, and that well. */
  boolean succeeded() {
    return !running && task.outcome() == Outcome.SUCCEEDED;
  }

  Target target() {
    return task.partition() == Task.UNKNOWN_PARTITION
        ? new Target.OfStage(stageId)
        : Target.OfPartition.in(stageId, task.partition());
  }

  String details() {
    var lines = new StringJoiner("\n");
    lines.add(TaskFacts.name(stageId, task.partition()));
    if (purpose != Purpose.FIRST) {
      lines.add(TaskFacts.reason(purpose));
    }
    lines.add(running ? "Running on " + TaskFacts.place(task.slot()) : TaskFacts.details(task));
    return lines.toString();
  }
}
