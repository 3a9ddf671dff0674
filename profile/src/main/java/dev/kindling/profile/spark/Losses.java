package dev.kindling.profile.spark;

import dev.kindling.profile.event.Event;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reports lost shuffle output. An executor's removal alone does not show that, since a shuffle
 * service outlives it. A failed fetch or a stage that runs again does.
 */
final class Losses {
  private final Consumer<Event> sink;
  private final Cluster cluster;

  Losses(Consumer<Event> sink, Cluster cluster) {
    this.sink = sink;
    this.cluster = cluster;
  }

  /** The stage's output was on an executor that is gone, or that does not answer. */
  void on(StageRun stage, String executor, long time) {
    List<Integer> partitions = stage.attempts().lose(executor);
    if (!partitions.isEmpty()) {
      sink.accept(
          new Event.OutputLost(
              stage.id(), cluster.removedAt(executor).orElse(time), executor, partitions));
    }
  }

  /** Some of the stage's output is missing, which is what was on removed executors. */
  void onRemovedExecutors(StageRun stage) {
    for (String executor : stage.attempts().holders()) {
      cluster.removedAt(executor).ifPresent(time -> on(stage, executor, time));
    }
  }

  /**
   * A partition is computed again. Spark gives up all the output on a lost machine, even that of
   * executors which live.
   */
  void ofPartition(StageRun stage, int partition) {
    stage
        .attempts()
        .holderOf(partition)
        .ifPresent(executor -> on(stage, executor, stage.submittedAt()));
  }
}
