package dev.kindling.engine.kinds;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.PartitionFunction;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.rdd.TaskScope;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** The reading side of a shuffle. */
public final class ShuffledRdd<S, T> extends Rdd<T> {
  private final Shuffle<S> shuffle;
  private final Optional<Partitioning> partitioning;
  private final PartitionFunction<S, T> reduceSide;

  /** An RDD whose partitions are what {@code reduceSide} makes of the records that arrive. */
  public ShuffledRdd(
      Call call,
      Shuffle<S> shuffle,
      Optional<Partitioning> partitioning,
      PartitionFunction<S, T> reduceSide) {
    call.driver().checkSerializable(reduceSide);
    super(call);
    this.shuffle = shuffle;
    this.partitioning = partitioning;
    this.reduceSide = reduceSide;
  }

  @Override
  public String kind() {
    return "ShuffledRDD";
  }

  @Override
  public List<Dependency> dependencies() {
    return List.of(shuffle);
  }

  @Override
  public int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    return shuffle.mapSide().partitions();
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
    return task.own(reduceSide).apply(task.fetch(shuffle, partition), partition);
  }
}
