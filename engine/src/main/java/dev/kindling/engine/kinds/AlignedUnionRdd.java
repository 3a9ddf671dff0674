package dev.kindling.engine.kinds;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Link;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** A union of parents with one partitioning, which it keeps. */
final class AlignedUnionRdd<T> extends Rdd<T> {
  private final List<Link<Rdd<T>>> parts;
  private final Partitioning partitioning;

  AlignedUnionRdd(Call call, List<Rdd<T>> parts, Partitioning partitioning) {
    super(call);
    this.parts = parts.stream().map(this::link).toList();
    this.partitioning = partitioning;
  }

  @Override
  public String kind() {
    return "PartitionerAwareUnionRDD";
  }

  @Override
  protected List<Dependency> dependencies() {
    return parts.stream().map(Link::get).<Dependency>map(Dependency.Narrow::oneToOne).toList();
  }

  @Override
  public int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    return partitioning.numPartitions();
  }

  @Override
  public Optional<Partitioning> partitioning() {
    return Optional.of(partitioning);
  }

  @Override
  public Iterator<T> compute(int partition, TaskScope task) {
    return Records.flatMap(parts.iterator(), part -> task.read(part.get(), partition));
  }
}
