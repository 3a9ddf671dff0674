package dev.kindling.engine.kinds;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;

/** An RDD without partitions. */
public final class EmptyRdd<T> extends Rdd<T> {
  public EmptyRdd(Call call) {
    super(call);
  }

  @Override
  public String kind() {
    return "EmptyRDD";
  }

  @Override
  protected List<Dependency> dependencies() {
    return List.of();
  }

  @Override
  public int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    return 0;
  }

  @Override
  public Iterator<T> compute(int partition, TaskScope task) {
    throw new IndexOutOfBoundsException(partition);
  }
}
