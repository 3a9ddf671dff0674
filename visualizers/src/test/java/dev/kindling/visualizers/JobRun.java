package dev.kindling.visualizers;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.KeyStats;
import dev.kindling.profile.event.KeyStats.HeavyKey;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Slot;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.event.TaskMetrics;
import dev.kindling.profile.event.Volume;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.ProfileFold;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays a job's events on four cores, where a task takes a microsecond for each record. */
final class JobRun {
  private final ProfileFold fold = new ProfileFold();
  private final List<StagePlan> plans;
  private long now = 1_000_000;
  private IntFunction<List<Integer>> cachedIn = _ -> List.of();

  JobRun(List<StagePlan> plans) {
    this.plans = plans;
    fold.accept(new Event.JobStarted(0, now, "count", Plans.line(3), plans));
  }

  /** A job in which every stage runs with partitions of about the same size. */
  static Job evenly(List<StagePlan> plans) {
    var run = new JobRun(plans);
    plans.forEach(plan -> run.stage(plan.id(), partition -> 2_500 + partition * 37L % 300, null));
    return run.end(Outcome.SUCCEEDED);
  }

  /** Visits grouped by page, of which one page has 102,000 and lands in partition 3. */
  static Job skewed(int partitions, String heavyKey, boolean combined) {
    List<HeavyKey> heaviest =
        List.of(
            new HeavyKey(heavyKey, 102_000, 3, false),
            new HeavyKey("/search", 2_800, 1, false),
            new HeavyKey("/cart", 1_800, 0, true));
    long each = 98_000 / partitions;
    return new JobRun(
            new Plans()
                .stage(partitions, "textFile mapToPair")
                .stage(partitions, "groupByKey mapValues", 0)
                .build())
        .stage(0, _ -> 200_000 / partitions, new KeyStats(200_000, combined, heaviest))
        .stage(1, partition -> partition == 3 ? 102_000 + each : each, null)
        .end(Outcome.SUCCEEDED);
  }

  /** From now on, tasks read this operator from the cache. */
  JobRun cached(int operatorId) {
    return cached(operatorId, _ -> true);
  }

  /** The same, for only some partitions. */
  JobRun cached(int operatorId, IntPredicate partitions) {
    cachedIn = partition -> partitions.test(partition) ? List.of(operatorId) : List.of();
    return this;
  }

  JobRun stage(int id, IntToLongFunction records, @Nullable KeyStats keys) {
    tasks(id, plans.get(id).partitions(), records);
    fold.accept(new Event.StageEnded(id, now, Outcome.SUCCEEDED, keys, null));
    return this;
  }

  /** Starts a stage and finishes this many of its tasks. */
  JobRun tasks(int id, int count, IntToLongFunction records) {
    StagePlan plan = plans.get(id);
    fold.accept(new Event.StageStarted(id, now, plan.partitions()));
    long[] freeAt = {now, now, now, now};
    for (int partition = 0; partition < count; partition++) {
      int core =
          IntStream.range(0, 4).boxed().min(Comparator.comparingLong(i -> freeAt[i])).orElseThrow();
      long size = records.applyAsLong(partition);
      long start = freeAt[core];
      freeAt[core] += size + 50;
      var slot = new Slot(String.valueOf(core / 2), core % 2);
      var task =
          new Task(partition, slot, start, freeAt[core], Outcome.SUCCEEDED, metrics(plan, size));
      List<Integer> cached = cachedIn.apply(partition);
      List<Long> counts =
          plan.operators().stream()
              .map(operator -> !cached.isEmpty() && operator.id() < cached.getFirst() ? 0 : size)
              .toList();
      fold.accept(new Event.TaskEnded(id, task, counts, cached, List.of()));
    }
    cachedIn = _ -> List.of();
    now = Arrays.stream(freeAt).max().orElseThrow();
    return this;
  }

  Job failIn(int id, int partition) {
    var task =
        new Task(partition, new Slot("0", 0), now, now + 900, Outcome.FAILED, TaskMetrics.NONE);
    now += 900;
    fold.accept(new Event.TaskEnded(id, task, List.of(), List.of(), List.of()));
    fold.accept(new Event.StageEnded(id, now, Outcome.FAILED, null, null));
    return end(Outcome.FAILED);
  }

  Job end(Outcome outcome) {
    fold.accept(
        new Event.JobEnded(0, now, outcome, outcome == Outcome.FAILED ? "/ by zero" : null));
    return soFar();
  }

  Job soFar() {
    return fold.snapshot().jobs().getFirst();
  }

  private TaskMetrics metrics(StagePlan plan, long records) {
    var volume = new Volume(records, records * 16, true);
    Volume written = plan.equals(plans.getLast()) ? Volume.NONE : volume;
    return plan.inputs().isEmpty()
        ? new TaskMetrics(volume, Volume.NONE, written, 0)
        : new TaskMetrics(Volume.NONE, volume, written, 0);
  }
}
