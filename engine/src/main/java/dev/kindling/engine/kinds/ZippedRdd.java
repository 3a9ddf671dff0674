package dev.kindling.engine.kinds;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.spark.api.java.function.FlatMapFunction2;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;

/** A function applied to the partitions of two parents, side by side. */
public final class ZippedRdd<A, B, R> extends Rdd<R> {
  private final Rdd<A> left;
  private final Rdd<B> right;
  private final FlatMapFunction2<Iterator<A>, Iterator<B>, R> function;

  public ZippedRdd(
      Call call,
      Rdd<A> left,
      Rdd<B> right,
      FlatMapFunction2<Iterator<A>, Iterator<B>, R> function) {
    call.driver().checkSerializable(function);
    super(call);
    this.left = left;
    this.right = right;
    this.function = function;
  }

  @Override
  public String kind() {
    return "ZippedPartitionsRDD2";
  }

  @Override
  public List<Dependency> dependencies() {
    return List.of(Dependency.Narrow.oneToOne(left), Dependency.Narrow.oneToOne(right));
  }

  @Override
  public int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    return parentCounts.applyAsInt(left);
  }

  @Override
  protected int settlePartitions() {
    if (left.partitionCount() != right.partitionCount()) {
      throw new IllegalArgumentException(
          "Can't zip RDDs with unequal numbers of partitions: "
              + left.partitionCount()
              + " and "
              + right.partitionCount());
    }
    return left.partitionCount();
  }

  @Override
  public List<Object> shipped() {
    return List.of(function);
  }

  @Override
  public Iterator<R> compute(int partition, TaskScope task) throws Exception {
    return task.own(function).call(task.read(left, partition), task.read(right, partition));
  }
}
