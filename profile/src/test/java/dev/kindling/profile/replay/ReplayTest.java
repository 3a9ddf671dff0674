package dev.kindling.profile.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.ExecutorInfo;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Slot;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.event.TaskMetrics;
import dev.kindling.profile.model.CachedBlock;
import dev.kindling.profile.model.CachedRdd;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.ProfileFold;
import dev.kindling.profile.model.Stage;
import dev.kindling.profile.model.Status;
import dev.kindling.profile.spark.CallSites;
import dev.kindling.profile.spark.SparkEvents;
import dev.kindling.profile.spark.SparkLines;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ReplayTest {
  private static List<Job> recordedJobs() {
    var fold = new ProfileFold();
    var events = new SparkEvents(CallSites.AS_NAMED, fold);
    SparkLines.recorded().lines().forEach(events::accept);
    return fold.snapshot().jobs();
  }

  private static Replay.Frame frameAt(Replay replay, int step) {
    return replay.frame(step, replay.step(step).time());
  }

  @Test
  void sparksJobsReplayUpToWhatWasStored() {
    for (Job job : recordedJobs()) {
      var replay = new Replay(job);
      Replay.Frame lastButOne = frameAt(replay, replay.size() - 2);

      assertThat(frameAt(replay, 0).job().stages())
          .allMatch(stage -> stage.status() == Status.PENDING);
      assertThat(IntStream.range(0, replay.size()).mapToObj(step -> replay.step(step).time()))
          .isSorted();
      assertThat(
              IntStream.range(0, replay.size())
                  .mapToObj(step -> frameAt(replay, step).cluster().executors().getFirst()))
          .allMatch(load -> load.running().size() == load.busyCores().size());
      assertThat(lastButOne.job().status()).isEqualTo(Status.RUNNING);
      assertThat(lastButOne.job().stages())
          .map(Stage::status)
          .isEqualTo(job.stages().stream().map(Stage::status).toList());
      assertThat(lastButOne.job().stages())
          .map(Stage::totals)
          .isEqualTo(job.stages().stream().map(Stage::totals).toList());
      assertThat(lastButOne.cluster()).isEqualTo(Replay.clusterAfter(job));
    }
  }

  @Test
  void theCacheFillsAsTheReplayGoesAndIsThereForTheNextJob() {
    List<Job> jobs = recordedJobs();
    var first = new Replay(jobs.getFirst());

    assertThat(frameAt(first, 0).cluster().cache()).isEmpty();
    List<CachedRdd> filled = frameAt(first, first.size() - 1).cluster().cache();
    assertThat(filled.getFirst().blocks())
        .hasSize(filled.getFirst().partitions())
        .allMatch(block -> block.form() == CachedBlock.Form.OBJECTS);
    assertThat(frameAt(new Replay(jobs.get(1)), 0).cluster().cache()).isEqualTo(filled);
  }

  /** Spark's clock ticks in milliseconds, so many tasks take no time at all. */
  @Property(seed = "4", tries = 100)
  void eventsOfOneMomentKeepAnOrderThatCouldHaveBeen(@ForAll Random random) {
    var fold = new ProfileFold();
    List<StagePlan> plans =
        IntStream.range(0, 3).mapToObj(id -> new StagePlan(id, 6, List.of(), List.of())).toList();
    fold.accept(new Event.ClusterStarted(List.of(new ExecutorInfo("0", 1, 0))));
    fold.accept(new Event.JobStarted(0, 1, "count", null, plans));
    long now = 1;
    for (int stage = 0; stage < plans.size(); stage++) {
      fold.accept(new Event.StageStarted(stage, now, 6));
      for (int partition = 0; partition < 6; partition++) {
        long start = now;
        now += random.nextInt(3) / 2 * 1_000;
        var task =
            new Task(partition, new Slot("0", 0), start, now, Outcome.SUCCEEDED, TaskMetrics.NONE);
        fold.accept(new Event.TaskEnded(stage, task, List.of(), List.of(), List.of()));
      }
      fold.accept(new Event.StageEnded(stage, now, Outcome.SUCCEEDED, null, null));
    }
    fold.accept(new Event.JobEnded(0, now, Outcome.SUCCEEDED, null));
    var replay = new Replay(fold.snapshot().jobs().getFirst());

    assertThat(replay.size()).isEqualTo(2 + 3 * (2 + 2 * 6));
    for (int step = 0; step < replay.size(); step++) {
      Replay.Frame frame = frameAt(replay, step);
      assertThat(frame.cluster().executors().getFirst().running()).hasSizeLessThan(2);
      assertThat(frame.job().stages())
          .filteredOn(stage -> stage.status() == Status.RUNNING)
          .hasSizeLessThan(2);
      assertThat(frame.job().stages())
          .allMatch(stage -> stage.status() != Status.SUCCEEDED || stage.tasksDone() == 6);
    }
  }
}
