package dev.kindling.engine.kinds;

import dev.kindling.engine.data.Group;
import dev.kindling.engine.keyed.Grouper;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Derivation;
import dev.kindling.engine.rdd.Link;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.spark.scala.Tuple2;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * The values of each key, gathered from each parent. A parent that is placed right is not shuffled.
 */
public final class GroupedRdd<K> extends Rdd<Tuple2<K, List<Group<Object>>>> {
  private final Partitioning partitioning;
  private final List<Link<Dependency>> sides = new ArrayList<>();

  public GroupedRdd(
      Call call, List<Rdd<? extends Tuple2<K, ?>>> parents, Partitioning partitioning) {
    super(call);
    this.partitioning = partitioning;
    derive(Derivation.KEYED);
    for (Rdd<?> parent : parents) {
      sides.add(
          link(
              parent.isPartitionedBy(partitioning)
                  ? Dependency.Narrow.oneToOne(parent)
                  : new Shuffle<>(parent, new MapSides.ByKey<>(partitioning))));
    }
  }

  @Override
  public String kind() {
    return "CoGroupedRDD";
  }

  @Override
  protected List<Dependency> dependencies() {
    return sides.stream().map(Link::get).toList();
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
  public Iterator<Tuple2<K, List<Group<Object>>>> compute(int partition, TaskScope task)
      throws Exception {
    var grouper = new Grouper<K>(sides.size(), task.memory());
    for (int side = 0; side < sides.size(); side++) {
      int own = side;
      ShuffledRdd.takeIn(
          sides.get(side).get(),
          partition,
          task,
          (Iterator<Tuple2<K, ?>> pairs) -> grouper.addAll(own, pairs));
    }
    return grouper.groups();
  }
}
