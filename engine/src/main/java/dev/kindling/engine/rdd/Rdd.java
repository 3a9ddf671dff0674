package dev.kindling.engine.rdd;

import dev.kindling.engine.storage.BlockId;
import java.lang.ref.Cleaner;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A partitioned dataset that can rebuild any partition from its parents. Tasks share the object
 * itself; only what it lists as {@link #shipped} is copied for each.
 */
public abstract class Rdd<T> {
  private static final int UNKNOWN = -1;

  private final Call call;
  private final int id;
  private volatile int partitionCount = UNKNOWN;
  private volatile Persistence persistence = Persistence.NONE;
  private volatile @Nullable String name;
  private Cleaner.@Nullable Cleanable cachedBlocks;

  /** Holds the cleaner, so that its thread starts only with the first cached RDD. */
  private static final class Cleanup {
    static final Cleaner CLEANER = Cleaner.create();
  }

  protected Rdd(Call call) {
    this.call = call;
    this.id = call.driver().nextRddId();
  }

  /** What Spark calls an RDD of this kind. */
  public abstract String kind();

  public abstract List<Dependency> dependencies();

  /** How many partitions it would have now, if its parents had these. It settles nothing. */
  public abstract int previewPartitions(ToIntFunction<Rdd<?>> parentCounts);

  public abstract Iterator<T> compute(int partition, TaskScope task) throws Exception;

  public Optional<Partitioning> partitioning() {
    return Optional.empty();
  }

  /** The objects that hold the user's code, of which each task needs its own copy. */
  public List<Object> shipped() {
    return List.of();
  }

  /** Settles the partitions for good and counts them. It is called once, after the parents'. */
  protected int settlePartitions() {
    return previewPartitions(Rdd::partitionCount);
  }

  /** Settles the partitions on the first call, which is when input files are listed. */
  public final int partitionCount() {
    if (!isSettled()) {
      Graphs.<Rdd<?>>parentsFirst(this, rdd -> rdd.isSettled() ? List.of() : rdd.parents())
          .forEach(Rdd::settle);
    }
    return partitionCount;
  }

  public final boolean isSettled() {
    return partitionCount != UNKNOWN;
  }

  public final List<Rdd<?>> parents() {
    List<Rdd<?>> parents = new ArrayList<>();
    for (Dependency dependency : dependencies()) {
      parents.add(dependency.parent());
    }
    return parents;
  }

  public final boolean isPartitionedBy(Partitioning wanted) {
    return partitioning().equals(Optional.of(wanted));
  }

  public final Call call() {
    return call;
  }

  public final int id() {
    return id;
  }

  public final @Nullable String name() {
    return name;
  }

  public final void setName(String name) {
    this.name = name;
  }

  public final Persistence persistence() {
    return persistence;
  }

  /**
   * Sets how partitions are kept. They are dropped with {@code NONE}, or once the RDD is garbage.
   */
  public final synchronized void persist(Persistence next) {
    persistence = next;
    if (next != Persistence.NONE && cachedBlocks == null) {
      cachedBlocks = Cleanup.CLEANER.register(this, dropBlocks(call.driver(), id));
    } else if (next == Persistence.NONE && cachedBlocks != null) {
      cachedBlocks.clean();
      cachedBlocks = null;
    }
  }

  public final boolean isAllCached() {
    return persistence != Persistence.NONE
        && IntStream.range(0, partitionCount())
            .allMatch(partition -> call.driver().cache().holds(new BlockId(id, partition)));
  }

  @Override
  public final String toString() {
    return (name == null ? "" : name + " ") + kind() + "[" + id + "] at " + call;
  }

  private synchronized void settle() {
    if (!isSettled()) {
      partitionCount = PartitionCounts.requireWithinLimit(settlePartitions());
    }
  }

  private static Runnable dropBlocks(Driver driver, int rddId) {
    return () -> driver.cache().dropRdd(rddId);
  }
}
