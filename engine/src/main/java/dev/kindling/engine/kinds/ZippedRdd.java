package dev.kindling.engine.kinds;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Link;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.spark.api.java.function.FlatMapFunction2;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;

/** A function applied to the partitions of two parents, side by side. */
public final class ZippedRdd<A, B, R> extends Rdd<R> {
  private final Link<Rdd<A>> left;
  private final Link<Rdd<B>> right;
  private final FlatMapFunction2<Iterator<A>, Iterator<B>, R> function;

  public ZippedRdd(
      Call call,
      Rdd<A> left,
      Rdd<B> right,
      FlatMapFunction2<Iterator<A>, Iterator<B>, R> function) {
    call.driver().checkSerializable(function);
    super(call);
    this.left = link(left);
    this.right = link(right);
    this.function = function;
  }

  @Override
  public String kind() {
    return "ZippedPartitionsRDD2";
  }

  @Override
  protected List<Dependency> dependencies() {
    return List.of(Dependency.Narrow.oneToOne(left.get()), Dependency.Narrow.oneToOne(right.get()));
  }

  @Override
  public int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    return parentCounts.applyAsInt(left.get());
  }

  @Override
  protected int settlePartitions() {
    if (left.get().partitionCount() != right.get().partitionCount()) {
      throw new IllegalArgumentException(
          "Can't zip RDDs with unequal numbers of partitions: "
              + left.get().partitionCount()
              + " and "
              + right.get().partitionCount());
    }
    return left.get().partitionCount();
  }

  @Override
  public List<Object> shipped() {
    return List.of(function);
  }

  @Override
  public Iterator<R> compute(int partition, TaskScope task) throws Exception {
    return task.own(function)
        .call(task.read(left.get(), partition), task.read(right.get(), partition));
  }
}
