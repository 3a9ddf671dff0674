package dev.kindling.engine.checkpoint;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;

/** Reads a checkpoint. It has no parents. */
final class SavedRdd<T> extends Rdd<T> {
  private final String kind;
  private final int partitions;
  private final Reader<T> reader;

  /** Gives one partition. */
  interface Reader<T> {
    Iterator<T> read(int partition, TaskScope task);
  }

  SavedRdd(Call call, String kind, int partitions, Reader<T> reader) {
    super(call);
    this.kind = kind;
    this.partitions = partitions;
    this.reader = reader;
  }

  @Override
  public String kind() {
    return kind;
  }

  @Override
  protected List<Dependency> dependencies() {
    return List.of();
  }

  @Override
  public int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    return partitions;
  }

  @Override
  public Iterator<T> compute(int partition, TaskScope task) {
    return reader.read(partition, task);
  }
}
