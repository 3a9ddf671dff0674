package dev.kindling.engine.storage;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.data.SampledTimer;
import dev.kindling.engine.serial.Block;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The cached partitions of all executors. Of the tasks that want a missing one, one computes it.
 */
public final class BlockCache {
  private final Supplier<List<Executor>> executors;
  private final Map<BlockId, Claimant> claims = new HashMap<>();
  private final Set<BlockId> addedByLatestStage = new HashSet<>();

  /** For each RDD, the partitions that have been cached at some time. */
  private final Map<Integer, BitSet> everHeld = new HashMap<>();

  /** A task that wants a partition. */
  public interface Claimant {
    /** Whether what it computes must not be kept. */
    boolean isDoomed();

    /** Whether it races another task, so that waiting for that would be pointless. */
    boolean isSpeculative();

    TaskMemory memory();
  }

  /** A cache over whichever executors are alive. */
  public BlockCache(Supplier<List<Executor>> executors) {
    this.executors = executors;
  }

  public List<Executor> holdersOf(BlockId id) {
    List<Executor> holders = new ArrayList<>(1);
    for (Executor executor : executors.get()) {
      if (executor.holds(id)) {
        holders.add(executor);
      }
    }
    return holders;
  }

  public boolean holds(BlockId id) {
    return !holdersOf(id).isEmpty();
  }

  public synchronized boolean everHeld(BlockId id) {
    BitSet partitions = everHeld.get(id.rddId());
    return partitions != null && partitions.get(id.partition());
  }

  /**
   * Whether it is cached as far as Spark's scheduler would know, which looks only as a stage
   * starts.
   */
  public synchronized boolean heldBeforeLatestStage(BlockId id) {
    return holds(id) && !addedByLatestStage.contains(id);
  }

  public synchronized void stageStarts() {
    addedByLatestStage.clear();
  }

  /** Each copy of each cached partition of an RDD. */
  public List<CachedPartition<?>> partitionsOf(int rddId) {
    return executors.get().stream()
        .flatMap(executor -> executor.partitionsOf(rddId).stream())
        .toList();
  }

  /** The first records of a partition, or null if it is not cached. */
  public @Nullable List<?> firstOf(BlockId id, int count) {
    for (Executor executor : executors.get()) {
      CachedPartition<?> found = executor.use(id);
      if (found != null) {
        try {
          return Records.take(Block.concat(found.blocks()), count);
        } finally {
          found.release();
        }
      }
    }
    return null;
  }

  /** Memory for a little work outside any task, which the caller closes. None, with no executor. */
  public Optional<TaskMemory> spareMemory() {
    return executors.get().stream()
        .findFirst()
        .map(executor -> new TaskMemory(executor, () -> {}, new SampledTimer()));
  }

  public synchronized void dropRdd(int rddId) {
    everHeld.remove(rddId);
    executors.get().forEach(executor -> executor.dropRdd(rddId));
  }

  /**
   * The partition, once no other task is computing it; the caller is to release it. If it is
   * missing, the claimant is to compute it, and then to call {@link #release}.
   */
  public synchronized @Nullable CachedPartition<?> findOrClaim(BlockId id, Claimant claimant)
      throws InterruptedException {
    while (!claimant.isSpeculative() && claims.containsKey(id) && !claims.get(id).isDoomed()) {
      wait();
    }
    CachedPartition<?> found = claimant.memory().host().use(id);
    for (Executor executor : executors.get()) {
      found = found != null ? found : executor.use(id);
    }
    if (found == null && !claimant.isSpeculative()) {
      claims.put(id, claimant);
    }
    return found;
  }

  /**
   * Caches a partition on the claimant's executor and its replicas on others, as far as they fit.
   * The caller is to release the partition.
   *
   * @param level asked again before each copy is kept, since the RDD may be unpersisted meanwhile
   */
  public <T> Unrolled<T> store(
      BlockId id, Iterator<T> records, Supplier<Persistence> level, Claimant claimant)
      throws IOException {
    Executor own = claimant.memory().host();
    TaskMemory.Claim claim = claimant.memory().claim();
    Unrolled<T> unrolled = Unrolled.of(records, id.rddId(), level.get(), claim, own.scratch());
    CachedPartition<T> partition = unrolled.partition();
    if (partition != null) {
      claim.release();
      put(own, id, partition, level, claimant);
      for (Executor peer : peersOf(own, id, level.get().replicas() - 1)) {
        replicate(peer, id, partition, level, claimant);
      }
    }
    return unrolled;
  }

  public synchronized void release(BlockId id, Claimant claimant) {
    claims.remove(id, claimant);
    notifyAll();
  }

  /** Ends the claims of a cancelled task, which may never get to do so itself. */
  public synchronized void releaseAll(Claimant claimant) {
    claims.values().removeIf(claimant::equals);
    notifyAll();
  }

  private List<Executor> peersOf(Executor own, BlockId id, int count) {
    if (count <= 0) {
      return List.of();
    }
    List<Executor> peers = new ArrayList<>(executors.get());
    peers.remove(own);
    Collections.rotate(peers, id.partition());
    return peers.subList(0, Math.min(count, peers.size()));
  }

  private void replicate(
      Executor peer,
      BlockId id,
      CachedPartition<?> partition,
      Supplier<Persistence> level,
      Claimant claimant)
      throws IOException {
    if (partition.memoryBytes() == 0 || peer.couldCache(id.rddId(), partition.memoryBytes())) {
      put(peer, id, partition, level, claimant);
      peer.makeRoomForCache(id.rddId());
    } else if (level.get().disk()) {
      CachedPartition<?> onDisk = partition.copyToDisk(peer.scratch());
      put(peer, id, onDisk, level, claimant);
      onDisk.release();
    }
  }

  private synchronized void put(
      Executor executor,
      BlockId id,
      CachedPartition<?> partition,
      Supplier<Persistence> level,
      Claimant claimant) {
    if (!claimant.isDoomed() && level.get().keeps()) {
      executor.put(id, partition, level.get().disk());
      addedByLatestStage.add(id);
      everHeld.computeIfAbsent(id.rddId(), _ -> new BitSet()).set(id.partition());
    }
  }
}
