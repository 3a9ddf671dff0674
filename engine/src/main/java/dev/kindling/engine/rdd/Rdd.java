package dev.kindling.engine.rdd;

import dev.kindling.engine.data.Bulk;
import dev.kindling.engine.storage.BlockId;
import dev.kindling.engine.storage.Garbage;
import dev.kindling.engine.storage.Persistence;
import java.lang.ref.Cleaner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntFunction;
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
  private final List<Link<?>> links = new ArrayList<>(1);
  private volatile int partitionCount = UNKNOWN;
  private volatile Persistence persistence = Persistence.NONE;
  private volatile @Nullable String name;
  private volatile Derivation derivation = Derivation.STREAMED;
  private volatile boolean bulk;
  private volatile @Nullable Checkpoint<T> checkpoint;
  private volatile @Nullable Rdd<T> saved;
  private final AtomicBoolean hadJob = new AtomicBoolean();
  private Cleaner.@Nullable Cleanable cachedBlocks;

  protected Rdd(Call call) {
    this.call = call;
    this.id = call.driver().nextRddId();
  }

  /** What Spark calls an RDD of this kind. */
  public abstract String kind();

  /** What it was made from. After a checkpoint, see {@link #inputs}. */
  protected abstract List<Dependency> dependencies();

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

  /** The dependencies that a partition may read. An RDD that has many can narrow them down. */
  protected List<Dependency> dependenciesOf(int partition) {
    return dependencies();
  }

  /** How a subclass holds its parents, so that a checkpoint can let them go. */
  protected final <P> Link<P> link(P parents) {
    var link = new Link<>(parents);
    links.add(link);
    return link;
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

  /** What it reads now: its dependencies, or only its checkpoint. */
  public final List<Dependency> inputs() {
    synchronized (links) {
      Rdd<T> copy = saved;
      return copy == null ? dependencies() : List.of(Dependency.Narrow.oneToOne(copy));
    }
  }

  final List<Piece> sourcesOf(int partition) {
    List<Piece> sources = new ArrayList<>();
    synchronized (links) {
      for (Dependency dependency : saved == null ? dependenciesOf(partition) : inputs()) {
        if (dependency
            instanceof Dependency.Narrow(Rdd<?> parent, IntFunction<List<Integer>> reads)) {
          reads.apply(partition).forEach(read -> sources.add(new Piece(parent, read)));
        }
      }
    }
    return sources;
  }

  public final List<Rdd<?>> parents() {
    List<Rdd<?>> parents = new ArrayList<>();
    for (Dependency dependency : inputs()) {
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

  public final Derivation derivation() {
    return derivation;
  }

  /** Says how its records depend on those that it reads, if not simply on the one read last. */
  public final Rdd<T> derive(Derivation how) {
    derivation = how;
    return this;
  }

  /** Whether its records are {@link Bulk}, and so count as their rows. */
  public final boolean isBulk() {
    return bulk;
  }

  public final Rdd<T> inBulk() {
    bulk = true;
    return derive(Derivation.OPAQUE);
  }

  public final Persistence persistence() {
    return persistence;
  }

  /**
   * Sets how partitions are kept. They are dropped with {@code NONE}, or once the RDD is garbage.
   */
  public final synchronized void persist(Persistence next) {
    persistence = next;
    if (next.keeps() && cachedBlocks == null) {
      cachedBlocks = Garbage.afterUse(this, dropBlocks(call.driver(), id));
    } else if (!next.keeps() && cachedBlocks != null) {
      cachedBlocks.clean();
      cachedBlocks = null;
    }
  }

  public final boolean isCached(int partition) {
    return persistence.keeps() && call.driver().cache().holds(new BlockId(id, partition));
  }

  public final boolean isAllCached() {
    return persistence.keeps() && IntStream.range(0, partitionCount()).allMatch(this::isCached);
  }

  /** Has it saved in this way after its first job. As on Spark, after that it is too late. */
  public final void markForCheckpoint(Checkpoint<T> how) {
    checkpoint = how;
  }

  public final Optional<Checkpoint<T>> checkpoint() {
    return Optional.ofNullable(checkpoint);
  }

  /** The RDD that reads its checkpoint, once it has been saved. */
  public final @Nullable Rdd<T> saved() {
    return saved;
  }

  public final Optional<String> checkpointFile() {
    return saved == null ? Optional.empty() : checkpoint().flatMap(how -> how.location(this));
  }

  /** After a job on it, saves the nearest RDDs in its lineage that are marked, as Spark does. */
  public final void saveCheckpoints(Call action) {
    Deque<Rdd<?>> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      Rdd<?> rdd = pending.pop();
      if (!rdd.hadJob.getAndSet(true) && !rdd.saveIfMarked(action)) {
        rdd.parents().reversed().forEach(pending::push);
      }
    }
  }

  @Override
  public final String toString() {
    return (name == null ? "" : name + " ") + kind() + "[" + id + "] at " + call;
  }

  private boolean saveIfMarked(Call action) {
    Checkpoint<T> how = checkpoint;
    if (how != null) {
      Rdd<T> copy = how.save(this, action);
      copy.settle();
      synchronized (links) {
        saved = copy;
        links.forEach(Link::loosen);
      }
    }
    return how != null;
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
