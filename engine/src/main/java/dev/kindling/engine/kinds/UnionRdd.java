package dev.kindling.engine.kinds;

import static java.util.Objects.requireNonNull;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Link;
import dev.kindling.engine.rdd.PartitionCounts;
import dev.kindling.engine.rdd.Partitioning;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The partitions of several parents, one after another. */
public final class UnionRdd<T> extends Rdd<T> {
  private final List<Link<Rdd<T>>> parts;

  /** Each parent that has partitions, by the first of ours that is its. */
  private final NavigableMap<Integer, Integer> partAt = new TreeMap<>();

  private UnionRdd(Call call, List<Rdd<T>> parts) {
    super(call);
    this.parts = parts.stream().map(this::link).toList();
  }

  /** The union. Parents that all share a partitioning are merged partition by partition instead. */
  public static <T> Rdd<T> of(Call call, List<Rdd<T>> parents) {
    List<Rdd<T>> parts = parents.stream().filter(parent -> parent.partitionCount() > 0).toList();
    Optional<Partitioning> first =
        parts.isEmpty() ? Optional.empty() : parts.getFirst().partitioning();
    if (first.isPresent() && parts.stream().allMatch(part -> part.isPartitionedBy(first.get()))) {
      return new AlignedUnionRdd<>(call, parts, first.get());
    }
    return new UnionRdd<>(call, parts);
  }

  @Override
  public String kind() {
    return "UnionRDD";
  }

  @Override
  protected List<Dependency> dependencies() {
    return IntStream.range(0, parts.size()).mapToObj(this::dependencyOn).toList();
  }

  @Override
  protected List<Dependency> dependenciesOf(int partition) {
    return List.of(dependencyOn(ownerOf(partition).getValue()));
  }

  @Override
  public int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    return Math.clamp(
        parts.stream().map(Link::get).mapToLong(parentCounts::applyAsInt).sum(),
        0,
        Integer.MAX_VALUE);
  }

  @Override
  protected int settlePartitions() {
    int count = 0;
    for (int part = 0; part < parts.size(); part++) {
      partAt.put(count, part);
      count =
          PartitionCounts.requireWithinLimit((long) count + parts.get(part).get().partitionCount());
    }
    return count;
  }

  @Override
  public Iterator<T> compute(int partition, TaskScope task) {
    Map.Entry<Integer, Integer> owner = ownerOf(partition);
    return task.read(parts.get(owner.getValue()).get(), partition - owner.getKey());
  }

  private Dependency dependencyOn(int part) {
    return new Dependency.Narrow(
        parts.get(part).get(),
        partition -> {
          Map.Entry<Integer, Integer> owner = ownerOf(partition);
          return owner.getValue() == part ? List.of(partition - owner.getKey()) : List.of();
        });
  }

  private Map.Entry<Integer, Integer> ownerOf(int partition) {
    return requireNonNull(partAt.floorEntry(partition));
  }
}
