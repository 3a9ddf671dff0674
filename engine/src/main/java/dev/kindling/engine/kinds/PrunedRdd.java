package dev.kindling.engine.kinds;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Link;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;

/** A run of a parent's partitions. The others are never computed. */
public final class PrunedRdd<T> extends Rdd<T> {
  private final Link<Rdd<T>> parent;
  private final int first;
  private final int last;

  /** Keeps the partitions from the first to the last, with both. */
  public PrunedRdd(Call call, Rdd<T> parent, int first, int last) {
    super(call);
    this.parent = link(parent);
    this.first = first;
    this.last = last;
  }

  @Override
  public String kind() {
    return "PartitionPruningRDD";
  }

  @Override
  protected List<Dependency> dependencies() {
    return List.of(new Dependency.Narrow(parent.get(), partition -> List.of(first + partition)));
  }

  @Override
  public int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    return last - first + 1;
  }

  @Override
  public Iterator<T> compute(int partition, TaskScope task) {
    return task.read(parent.get(), first + partition);
  }
}
