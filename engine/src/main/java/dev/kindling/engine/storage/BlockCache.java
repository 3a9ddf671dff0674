package dev.kindling.engine.storage;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The cached partitions of all executors. Of the tasks that want a missing one, one computes it.
 */
public final class BlockCache {
  private final List<Executor> executors;
  private final Map<BlockId, Claimant> claims = new HashMap<>();
  private final Set<BlockId> addedByLatestStage = new HashSet<>();

  /** A task that computes a partition for the cache. */
  public interface Claimant {
    boolean isCancelled();
  }

  public BlockCache(List<Executor> executors) {
    this.executors = executors;
  }

  public boolean holds(BlockId id) {
    return executors.stream().anyMatch(executor -> executor.holds(id));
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

  /** The bytes of each cached partition of an RDD. */
  public List<Long> sizesOf(int rddId) {
    return executors.stream().flatMap(executor -> executor.sizesOf(rddId).stream()).toList();
  }

  public void dropRdd(int rddId) {
    executors.forEach(executor -> executor.dropRdd(rddId));
  }

  /**
   * The partition, once no other task is computing it. If it is missing, the claimant is to compute
   * it, and then to call {@link #release}.
   */
  public synchronized @Nullable CachedPartition<?> findOrClaim(BlockId id, Claimant claimant)
      throws InterruptedException {
    while (claims.containsKey(id) && !claims.get(id).isCancelled()) {
      wait();
    }
    for (Executor executor : executors) {
      CachedPartition<?> found = executor.use(id);
      if (found != null) {
        return found;
      }
    }
    claims.put(id, claimant);
    return null;
  }

  /** Caches a claimed partition on the executor, if it fits and the claim still stands. */
  public synchronized void offer(
      BlockId id, Claimant claimant, Executor executor, CachedPartition<?> partition) {
    if (!claimant.isCancelled()) {
      executor.offer(id, partition);
      addedByLatestStage.add(id);
    }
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
}
