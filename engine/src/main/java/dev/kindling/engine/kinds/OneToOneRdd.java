package dev.kindling.engine.kinds;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Link;
import dev.kindling.engine.rdd.Rdd;
import java.util.List;
import java.util.function.ToIntFunction;

/** An RDD each of whose partitions is made from the parent's partition of the same number. */
public abstract class OneToOneRdd<T, R> extends Rdd<R> {
  private final Link<Rdd<T>> parent;

  protected OneToOneRdd(Call call, Rdd<T> parent) {
    super(call);
    this.parent = link(parent);
  }

  protected final Rdd<T> parent() {
    return parent.get();
  }

  @Override
  protected final List<Dependency> dependencies() {
    return List.of(Dependency.Narrow.oneToOne(parent()));
  }

  @Override
  public final int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    return parentCounts.applyAsInt(parent());
  }
}
