package dev.kindling.profile.replay;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Slot;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The events of a stored job in the order of their times. They are derived, and never stored. */
final class Cues {
  /**
   * An event and its place. Spark's clock ticks in milliseconds, so the place also has to keep what
   * happens at one time in an order that could have been.
   *
   * @param lane the place of its stage in the job, or before or after all of them
   * @param turn its place within the lane
   */
  record Cue(Event event, long time, int lane, long turn) {}

  private static final Comparator<Cue> ORDER =
      Comparator.comparingLong(Cue::time).thenComparingInt(Cue::lane).thenComparingLong(Cue::turn);

  private final List<Cue> cues = new ArrayList<>();

  private Cues() {}

  /** All that happened between a job's start and its end. */
  static List<Cue> of(Job job) {
    var all = new Cues();
    job.cluster().changes().forEach(all::addChange);
    for (int lane = 0; lane < job.stages().size(); lane++) {
      all.addHistory(job.stages().get(lane), lane);
      all.addTasks(job.stages().get(lane), lane);
    }
    all.cues.sort(ORDER);
    return all.cues;
  }

  private void addChange(Event.OfExecutor change) {
    boolean isCause =
        change instanceof Event.ExecutorRemoved || change instanceof Event.ExecutorAdded;
    cues.add(new Cue(change, change.time(), isCause ? -1 : Integer.MAX_VALUE, 0));
  }

  private void addHistory(Stage stage, int lane) {
    long notBefore = Long.MIN_VALUE;
    for (Event.OfStage event : stage.history()) {
      long time =
          event instanceof Event.OutputLost ? event.time() : Math.max(notBefore, event.time());
      boolean opens = event instanceof Event.StageStarted;
      cues.add(new Cue(event, time, lane, opens ? -1 : Long.MAX_VALUE));
      notBefore = Math.max(notBefore, opens ? time : time + 1);
    }
  }

  private void addTasks(Stage stage, int lane) {
    List<Task> tasks = new ArrayList<>(stage.attemptsRun());
    tasks.sort(Comparator.comparingLong(Task::start).thenComparingLong(Task::end));
    Map<Task, List<Integer>> recomputed = stage.blocksRecomputedByTask();
    Map<Integer, List<Integer>> cached = stage.cachedOperatorsByPartition();
    long[] ends = endsOf(tasks);
    for (int i = 0; i < tasks.size(); i++) {
      Task task = tasks.get(i);
      var started =
          new Event.TaskStarted(
              stage.id(), task.partition(), task.slot(), task.start(), task.purpose());
      List<Integer> madeAgain = recomputed.getOrDefault(task, List.of());
      List<Integer> fromCache = cached.getOrDefault(task.partition(), List.of());
      var ended = new Event.TaskEnded(stage.id(), task, List.of(), fromCache, madeAgain);
      cues.add(new Cue(started, task.start(), lane, 2L * i));
      cues.add(new Cue(ended, ends[i], lane, 2L * i + 1));
    }
  }

  /** Spark dates a task's end from when its result is in, by which time the next has the core. */
  private static long[] endsOf(List<Task> byStart) {
    long[] ends = new long[byStart.size()];
    Map<Slot, Long> nextStarts = new HashMap<>();
    for (int i = ends.length - 1; i >= 0; i--) {
      Task task = byStart.get(i);
      ends[i] =
          Math.min(
              task.end(),
              requireNonNullElse(nextStarts.put(task.slot(), task.start()), Long.MAX_VALUE));
    }
    return ends;
  }
}
