package dev.kindling.engine.kinds;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Derivation;
import dev.kindling.engine.rdd.Link;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.spark.scala.Tuple2;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;

/** Every pair of records from two parents, with a partition for each pair of theirs. */
public final class CartesianRdd<A, B> extends Rdd<Tuple2<A, B>> {
  private final Link<Rdd<A>> left;
  private final Link<Rdd<B>> right;

  public CartesianRdd(Call call, Rdd<A> left, Rdd<B> right) {
    super(call);
    derive(Derivation.PAIRED);
    this.left = link(left);
    this.right = link(right);
  }

  @Override
  public String kind() {
    return "CartesianRDD";
  }

  @Override
  protected List<Dependency> dependencies() {
    return List.of(
        new Dependency.Narrow(
            left.get(), partition -> List.of(partition / right.get().partitionCount())),
        new Dependency.Narrow(
            right.get(), partition -> List.of(partition % right.get().partitionCount())));
  }

  @Override
  public int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    return Math.clamp(
        (long) parentCounts.applyAsInt(left.get()) * parentCounts.applyAsInt(right.get()),
        0,
        Integer.MAX_VALUE);
  }

  /** As on Spark, the right partition is computed again for each record on the left. */
  @Override
  public Iterator<Tuple2<A, B>> compute(int partition, TaskScope task) {
    int columns = right.get().partitionCount();
    return Records.flatMap(
        task.read(left.get(), partition / columns),
        first ->
            Records.map(
                task.read(right.get(), partition % columns),
                second -> new Tuple2<>(first, second)));
  }
}
