package dev.kindling.engine.kinds;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Link;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.engine.serial.Snapshots;
import dev.kindling.engine.storage.TaskMemory;
import dev.kindling.spark.api.java.function.Function;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** The reading side of a shuffle, or the same work on a parent whose keys are in place already. */
public final class ShuffledRdd<S, T> extends Rdd<T> {
  private final Link<Dependency> input;
  private final boolean shuffles;
  private final int partitions;
  private final Optional<Partitioning> partitioning;
  private final ReduceSide<S, T> reduceSide;

  /** What a task makes of the records that arrive, in its share of memory. */
  @FunctionalInterface
  public interface ReduceSide<S, T> extends Serializable {
    Iterator<T> apply(Iterator<S> records, TaskMemory memory) throws Exception;
  }

  private ShuffledRdd(
      Call call,
      Dependency input,
      int partitions,
      Optional<Partitioning> partitioning,
      ReduceSide<S, T> reduceSide) {
    call.driver().checkSerializable(reduceSide);
    super(call);
    this.input = link(input);
    shuffles = input instanceof Shuffle;
    this.partitions = partitions;
    this.partitioning = partitioning;
    this.reduceSide = reduceSide;
  }

  public static <S, T> Rdd<T> of(
      Call call,
      Shuffle<S> shuffle,
      Optional<Partitioning> partitioning,
      ReduceSide<S, T> reduceSide) {
    return new ShuffledRdd<>(call, shuffle, shuffle.partitions(), partitioning, reduceSide);
  }

  /** With no shuffle, on a parent that has a partitioning. */
  public static <S, T> Rdd<T> inPlace(Call call, Rdd<S> parent, ReduceSide<S, T> reduceSide) {
    Optional<Partitioning> kept = parent.partitioning();
    return new ShuffledRdd<>(
        call,
        Dependency.Narrow.oneToOne(parent),
        kept.orElseThrow().numPartitions(),
        kept,
        reduceSide);
  }

  /** Gives the records that come by a dependency to an operator that may hold on to them. */
  @SuppressWarnings("unchecked")
  static <S, R> R takeIn(
      Dependency dependency, int partition, TaskScope task, Function<Iterator<S>, R> operator)
      throws Exception {
    if (dependency instanceof Shuffle<?> shuffle) {
      return task.takeIn(() -> operator.call((Iterator<S>) task.fetch(shuffle, partition)));
    }
    var records = (Iterator<S>) task.read(dependency.parent(), partition);
    return operator.call(
        dependency.parent().persistence().keeps()
            ? records
            : Records.map(records, Snapshots.taken()::of));
  }

  @Override
  public String kind() {
    return shuffles ? "ShuffledRDD" : "MapPartitionsRDD";
  }

  @Override
  protected List<Dependency> dependencies() {
    return List.of(input.get());
  }

  @Override
  public int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    return partitions;
  }

  @Override
  public Optional<Partitioning> partitioning() {
    return partitioning;
  }

  @Override
  public List<Object> shipped() {
    return List.of(reduceSide);
  }

  @Override
  public Iterator<T> compute(int partition, TaskScope task) throws Exception {
    return takeIn(
        input.get(),
        partition,
        task,
        (Iterator<S> records) -> task.own(reduceSide).apply(records, task.memory()));
  }
}
