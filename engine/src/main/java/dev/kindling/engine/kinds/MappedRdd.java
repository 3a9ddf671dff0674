package dev.kindling.engine.kinds;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.PartitionFunction;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** A function applied to each partition of a parent. */
public final class MappedRdd<T, R> extends OneToOneRdd<T, R> {
  private final PartitionFunction<T, R> function;
  private final Optional<Partitioning> partitioning;

  /** With {@code keepsKeys}, the function promises to leave each key in its partition. */
  public MappedRdd(Call call, Rdd<T> parent, boolean keepsKeys, PartitionFunction<T, R> function) {
    call.driver().checkSerializable(function);
    super(call, parent);
    this.function = function;
    this.partitioning = keepsKeys ? parent.partitioning() : Optional.empty();
  }

  @Override
  public String kind() {
    return "MapPartitionsRDD";
  }

  @Override
  public Optional<Partitioning> partitioning() {
    return partitioning;
  }

  @Override
  public List<Object> shipped() {
    return List.of(function);
  }

  @Override
  public Iterator<R> compute(int partition, TaskScope task) throws Exception {
    return task.own(function).apply(task.read(parent(), partition), partition);
  }
}
