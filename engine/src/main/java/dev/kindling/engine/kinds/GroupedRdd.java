package dev.kindling.engine.kinds;

import dev.kindling.engine.data.CombiningMap;
import dev.kindling.engine.data.Group;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.spark.api.java.function.Function2;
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
  private final List<Dependency> dependencies = new ArrayList<>();

  public GroupedRdd(
      Call call, List<Rdd<? extends Tuple2<K, ?>>> parents, Partitioning partitioning) {
    super(call);
    this.partitioning = partitioning;
    for (Rdd<?> parent : parents) {
      dependencies.add(
          parent.isPartitionedBy(partitioning)
              ? Dependency.Narrow.oneToOne(parent)
              : new Shuffle<>(parent, new MapSides.ByKey<>(partitioning)));
    }
  }

  @Override
  public String kind() {
    return "CoGroupedRDD";
  }

  @Override
  public List<Dependency> dependencies() {
    return dependencies;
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
    var groups = new CombiningMap<K, List<Group<Object>>>();
    for (int i = 0; i < dependencies.size(); i++) {
      int side = i;
      Function2<List<Group<Object>>, Object, List<Group<Object>>> add =
          (sides, value) -> {
            sides.get(side).append(value);
            return sides;
          };
      groups.addAll(
          pairsOf(dependencies.get(side), partition, task),
          value -> add.call(emptySides(), value),
          add);
    }
    return groups.pairs();
  }

  private List<Group<Object>> emptySides() {
    List<Group<Object>> sides = new ArrayList<>(dependencies.size());
    while (sides.size() < dependencies.size()) {
      sides.add(new Group<>());
    }
    return sides;
  }

  @SuppressWarnings("unchecked")
  private Iterator<Tuple2<K, Object>> pairsOf(
      Dependency dependency, int partition, TaskScope task) {
    Iterator<?> pairs =
        switch (dependency) {
          case Shuffle<?> shuffle -> task.fetch(shuffle, partition);
          case Dependency.Narrow narrow -> task.read(narrow.parent(), partition);
        };
    return (Iterator<Tuple2<K, Object>>) pairs;
  }
}
