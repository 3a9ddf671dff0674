package dev.kindling.engine.sampling;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.kinds.OneToOneRdd;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import java.util.Collections;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;

/** Each of a parent's records as often as it is picked. */
final class SampledRdd<T> extends OneToOneRdd<T, T> {
  static final String WHOLE = "PartitionwiseSampledRDD";
  static final String MAPPED = "MapPartitionsRDD";

  private final String kind;
  private final Optional<Partitioning> partitioning;
  private final IntFunction<ToIntFunction<T>> picksIn;

  /** The function gives each task what counts the picks of its partition's records. */
  SampledRdd(Call call, Rdd<T> parent, String kind, IntFunction<ToIntFunction<T>> picksIn) {
    super(call, parent);
    partitioning = parent.partitioning();
    this.kind = kind;
    this.picksIn = picksIn;
  }

  /** A sample that takes no notice of what the records hold. */
  static <T> Rdd<T> blind(Call call, Rdd<T> parent, String kind, IntFunction<Sampler> samplers) {
    return new SampledRdd<>(
        call,
        parent,
        kind,
        partition -> {
          Sampler sampler = samplers.apply(partition);
          return _ -> sampler.nextCount();
        });
  }

  @Override
  public String kind() {
    return kind;
  }

  @Override
  public Optional<Partitioning> partitioning() {
    return partitioning;
  }

  @Override
  public Iterator<T> compute(int partition, TaskScope task) {
    ToIntFunction<T> picks = picksIn.apply(partition);
    return Records.flatMap(
        task.read(parent(), partition),
        record -> {
          int count = picks.applyAsInt(record);
          return count == 0 ? Collections.emptyIterator() : Records.numbered(count, _ -> record);
        });
  }
}
