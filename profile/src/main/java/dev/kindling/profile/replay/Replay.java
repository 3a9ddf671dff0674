package dev.kindling.profile.replay;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.model.ClusterFold;
import dev.kindling.profile.model.ClusterState;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.ProfileFold;
import dev.kindling.profile.model.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A finished job as steps, after any of which it can be looked at. Any thread may use it. */
public final class Replay {
  /** One event, and when it happened. */
  public record Step(Event event, long time) {}

  /** The job and its cluster just after a step. */
  public record Frame(Step step, Job job, ClusterState cluster) {}

  private final Job job;
  private final List<Step> events = new ArrayList<>();

  /** Where each step is among the events, which also hold the samples of memory. */
  private final int[] steps;

  /** Takes a job apart. That takes some milliseconds for every 10,000 tasks. */
  public Replay(Job job) {
    this.job = job;
    List<StagePlan> plans = job.stages().stream().map(Stage::plan).toList();
    var started =
        new Event.JobStarted(
            job.id(), job.start(), job.action(), job.description(), job.site(), plans);
    events.add(new Step(started, job.start()));
    long end = Math.max(job.start(), job.end());
    for (Cues.Cue cue : Cues.of(job)) {
      events.add(new Step(cue.event(), Math.clamp(cue.time(), job.start(), end)));
    }
    events.add(new Step(new Event.JobEnded(job.id(), end, outcomeOf(job), job.failure()), end));
    steps =
        IntStream.range(0, events.size())
            .filter(i -> !(events.get(i).event() instanceof Event.MemoryUpdated))
            .toArray();
  }

  /** The cluster as a job has left it, or while that runs, as it now is. */
  public static ClusterState clusterAfter(Job job) {
    var cluster = new ClusterFold(job.cluster().before());
    job.stages().forEach(stage -> cluster.learnNames(stage.plan()));
    job.cluster().changes().forEach(cluster);
    for (Stage stage : job.stages()) {
      stage
          .tasks()
          .forEach(
              task ->
                  cluster.accept(
                      new Event.TaskEnded(stage.id(), task, List.of(), List.of(), List.of())));
      stage.running().forEach(cluster);
    }
    return cluster.snapshot();
  }

  /** The job as it ended. */
  public Job job() {
    return job;
  }

  /** How many steps there are. The first is the job's start, and the last its end. */
  public int size() {
    return steps.length;
  }

  /** A step, counted from 0. */
  public Step step(int index) {
    return events.get(steps[index]);
  }

  /** The last step that has happened by a time. */
  public int stepAt(long time) {
    int low = 0;
    int high = size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (step(middle).time() <= time) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  /**
   * How things stood after a step.
   *
   * @param time up to which memory is followed, from that step's time to the next one's
   */
  public Frame frame(int index, long time) {
    if (index == size() - 1) {
      return new Frame(step(index), job, clusterAfter(job));
    }
    var fold = new ProfileFold(job.cluster().before());
    for (int i = 0;
        i < steps[index + 1] && (i <= steps[index] || events.get(i).time() <= time);
        i++) {
      fold.accept(events.get(i).event());
    }
    Job soFar = fold.snapshot().jobs().getFirst();
    return new Frame(step(index), withFinalCounts(soFar), fold.cluster());
  }

  /** What came out of operators is stored for a stage as a whole, so it shows once that is done. */
  private Job withFinalCounts(Job soFar) {
    List<Stage> stages = new ArrayList<>();
    for (int i = 0; i < soFar.stages().size(); i++) {
      Stage stage = soFar.stages().get(i);
      boolean counted =
          stage.history().stream()
              .anyMatch(
                  event ->
                      event instanceof Event.StageEnded ended
                          && ended.outcome() == Outcome.SUCCEEDED);
      stages.add(counted ? stage.withCountsOf(job.stages().get(i)) : stage);
    }
    return soFar.withStages(stages);
  }

  private static Outcome outcomeOf(Job job) {
    return switch (job.status()) {
      case SUCCEEDED -> Outcome.SUCCEEDED;
      case FAILED -> Outcome.FAILED;
      default -> Outcome.CANCELLED;
    };
  }
}
