package dev.kindling.engine.kinds;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Link;
import dev.kindling.engine.rdd.PartitionCounts;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;

/** Fewer partitions, each of which reads several of the parent's in turn. */
public final class CoalescedRdd<T> extends Rdd<T> {
  private final Link<Rdd<T>> parent;
  private final int maxPartitions;
  private List<List<Integer>> groups = List.of();

  public CoalescedRdd(Call call, Rdd<T> parent, int maxPartitions) {
    PartitionCounts.requirePositive(maxPartitions);
    super(call);
    this.parent = link(parent);
    this.maxPartitions = maxPartitions;
  }

  @Override
  public String kind() {
    return "CoalescedRDD";
  }

  @Override
  protected List<Dependency> dependencies() {
    return List.of(new Dependency.Narrow(parent.get(), partition -> groups.get(partition)));
  }

  @Override
  public int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    return Math.min(maxPartitions, parentCounts.applyAsInt(parent.get()));
  }

  @Override
  protected int settlePartitions() {
    groups = CoalesceGroups.of(parent.get(), previewPartitions(Rdd::partitionCount));
    return groups.size();
  }

  @Override
  public Iterator<T> compute(int partition, TaskScope task) {
    return Records.flatMap(
        groups.get(partition).iterator(), member -> task.read(parent.get(), member));
  }
}
