package dev.kindling.engine.scheduler;

import dev.kindling.engine.rdd.PartitionAction;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.serial.Copies;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The work of a job's last stage: it sends each partition's result to the driver. */
final class ResultWork<T, R> implements StageWork {
  private final Rdd<T> rdd;
  private final int[] partitions;
  private final PartitionAction<T, R> function;
  private final List<List<R>> results;

  ResultWork(Rdd<T> rdd, int[] partitions, PartitionAction<T, R> function) {
    this.rdd = rdd;
    this.partitions = partitions;
    this.function = function;
    results = new ArrayList<>(Collections.nCopies(partitions.length, List.of()));
  }

  List<List<R>> results() {
    return results;
  }

  @Override
  public int[] partitions() {
    return partitions;
  }

  @Override
  public Object shipped() {
    return function;
  }

  @Override
  public Runnable run(TaskRun task) throws Exception {
    List<R> result = Copies.ofAll(task.own(function).apply(task.read(rdd, task.partition()), task));
    return () -> results.set(task.index(), result);
  }
}
