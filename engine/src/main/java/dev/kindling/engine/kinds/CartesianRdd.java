package dev.kindling.engine.kinds;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.spark.scala.Tuple2;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;

/** Every pair of records from two parents, with a partition for each pair of theirs. */
public final class CartesianRdd<A, B> extends Rdd<Tuple2<A, B>> {
  private final Rdd<A> left;
  private final Rdd<B> right;

  public CartesianRdd(Call call, Rdd<A> left, Rdd<B> right) {
    super(call);
    this.left = left;
    this.right = right;
  }

  @Override
  public String kind() {
    return "CartesianRDD";
  }

  @Override
  public List<Dependency> dependencies() {
    return List.of(
        new Dependency.Narrow(left, partition -> List.of(partition / right.partitionCount())),
        new Dependency.Narrow(right, partition -> List.of(partition % right.partitionCount())));
  }

  @Override
  public int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    return Math.clamp(
        (long) parentCounts.applyAsInt(left) * parentCounts.applyAsInt(right),
        0,
        Integer.MAX_VALUE);
  }

  /** As on Spark, the right partition is computed again for each record on the left. */
  @Override
  public Iterator<Tuple2<A, B>> compute(int partition, TaskScope task) {
    int columns = right.partitionCount();
    return Records.flatMap(
        task.read(left, partition / columns),
        first ->
            Records.map(
                task.read(right, partition % columns), second -> new Tuple2<>(first, second)));
  }
}
