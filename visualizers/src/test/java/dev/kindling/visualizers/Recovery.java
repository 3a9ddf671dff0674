package dev.kindling.visualizers;

import dev.kindling.profile.event.BlockState;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.ExecutorInfo;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Phases;
import dev.kindling.profile.event.Purpose;
import dev.kindling.profile.event.ShuffleMatrix;
import dev.kindling.profile.event.Slot;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.event.TaskMetrics;
import dev.kindling.profile.event.Volume;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.ProfileFold;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A word count over a cached RDD, in which executor 1 dies while the second stage runs. */
final class Recovery {
  private static final long MILLIS = 1_000;
  private static final long MEBIBYTE = 1 << 20;
  private static final int CACHED = 1;

  private final ProfileFold fold = new ProfileFold();

  private Recovery() {}

  static Job job() {
    var run = new Recovery();
    List<StagePlan> plans =
        new Plans().stage(4, "textFile mapToPair*").stage(2, "reduceByKey", 0).build();
    run.fold.accept(
        new Event.ClusterStarted(
            Stream.of("0", "1").map(id -> new ExecutorInfo(id, 2, 100 * MEBIBYTE)).toList()));
    run.fold.accept(new Event.JobStarted(0, 0, "count", Plans.line(3), plans));
    run.write();
    run.loseExecutor();
    run.recover();
    run.fold.accept(new Event.JobEnded(0, 100 * MILLIS, Outcome.SUCCEEDED, null));
    return run.fold.snapshot().jobs().getFirst();
  }

  private void write() {
    fold.accept(new Event.StageStarted(0, 0, 4));
    for (int partition = 0; partition < 4; partition++) {
      map(partition, new Slot(String.valueOf(partition / 2), partition % 2), 1, Purpose.FIRST);
    }
    fold.accept(new Event.MemoryUpdated(21 * MILLIS, "0", 5 * MEBIBYTE, 20 * MEBIBYTE, 0));
    List<List<Long>> records = Collections.nCopies(4, List.of(70L, 30L));
    fold.accept(
        new Event.StageEnded(
            0, 22 * MILLIS, Outcome.SUCCEEDED, null, new ShuffleMatrix(4, 2, records)));
  }

  private void loseExecutor() {
    fold.accept(new Event.StageStarted(1, 22 * MILLIS, 2));
    fold.accept(new Event.ExecutorRemoved(40 * MILLIS, "1"));
    fold.accept(new Event.OutputLost(0, 40 * MILLIS, "1", List.of(2, 3)));
    var slot = new Slot("1", 0);
    end(
        1,
        new Task(
            1,
            slot,
            23 * MILLIS,
            40 * MILLIS,
            Outcome.FAILED,
            Purpose.FIRST,
            null,
            null,
            "Executor 1 was killed"));
    fold.accept(new Event.StageEnded(1, 41 * MILLIS, Outcome.FAILED, null, null));
  }

  private void recover() {
    fold.accept(new Event.StageStarted(0, 42 * MILLIS, 2));
    map(2, new Slot("0", 0), 43, Purpose.RECOMPUTE);
    map(3, new Slot("0", 1), 43, Purpose.RECOMPUTE);
    fold.accept(new Event.StageEnded(0, 64 * MILLIS, Outcome.SUCCEEDED, null, null));
    fold.accept(new Event.StageStarted(1, 65 * MILLIS, 2));
    reduce(0, Purpose.FIRST);
    reduce(1, Purpose.RETRY);
    fold.accept(new Event.StageEnded(1, 99 * MILLIS, Outcome.SUCCEEDED, null, null));
  }

  private void map(int partition, Slot slot, long millis, Purpose purpose) {
    var volume = new Volume(100, 1_600, false);
    var metrics = new TaskMetrics(volume, Volume.NONE, volume, 0);
    long start = millis * MILLIS;
    var task =
        new Task(
            partition,
            slot,
            start,
            start + 20 * MILLIS,
            Outcome.SUCCEEDED,
            purpose,
            metrics,
            new Phases(2 * MILLIS, 0, 5 * MILLIS),
            null);
    fold.accept(
        new Event.BlockUpdated(
            start + 10 * MILLIS,
            slot.executor(),
            CACHED,
            partition,
            BlockState.OBJECTS,
            10 * MEBIBYTE));
    List<Integer> again = purpose == Purpose.RECOMPUTE ? List.of(CACHED) : List.of();
    fold.accept(new Event.TaskEnded(0, task, List.of(100L, 100L), List.of(), again));
  }

  private void reduce(int partition, Purpose purpose) {
    var metrics =
        new TaskMetrics(Volume.NONE, new Volume(200, 3_200, false), Volume.NONE, MEBIBYTE);
    end(
        1,
        new Task(
            partition,
            new Slot("0", partition),
            66 * MILLIS,
            96 * MILLIS,
            Outcome.SUCCEEDED,
            purpose,
            metrics,
            new Phases(3 * MILLIS, 9 * MILLIS, 0),
            null));
  }

  private void end(int stage, Task task) {
    fold.accept(new Event.TaskEnded(stage, task, List.of(5L), List.of(), List.of()));
  }
}
