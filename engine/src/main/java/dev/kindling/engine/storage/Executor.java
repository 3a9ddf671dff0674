package dev.kindling.engine.storage;

import static java.util.Objects.requireNonNull;

import dev.kindling.profile.event.BlockState;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.ExecutorInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One executor's memory: its cached partitions, within its budget, and its shuffle output. */
public final class Executor {
  private final ExecutorInfo info;
  private final Consumer<Event> events;
  private final Map<BlockId, CachedPartition<?>> leastRecentFirst =
      new LinkedHashMap<>(16, 0.75f, true);

  /** Held weakly: a shuffle's output belongs to its RDD, and goes when that does. */
  private final Set<MapOutputs<?>> shuffles = Collections.newSetFromMap(new WeakHashMap<>());

  private long usedBytes;
  private boolean alive = true;

  public Executor(ExecutorInfo info, Consumer<Event> events) {
    this.info = info;
    this.events = events;
  }

  public ExecutorInfo info() {
    return info;
  }

  /** Keeps what a map task wrote, for as long as this executor lives. */
  public synchronized <T> void keep(
      MapOutputs<T> shuffle, int mapPartition, List<MapOutputs.Bucket<T>> buckets) {
    shuffles.add(shuffle);
    shuffle.put(mapPartition, this, buckets);
  }

  /** Loses everything that it holds. */
  public synchronized void shutDown() {
    alive = false;
    leastRecentFirst.clear();
    shuffles.forEach(shuffle -> shuffle.dropAllFrom(this));
    shuffles.clear();
  }

  synchronized @Nullable CachedPartition<?> use(BlockId id) {
    return leastRecentFirst.get(id);
  }

  synchronized boolean holds(BlockId id) {
    return leastRecentFirst.containsKey(id);
  }

  /**
   * Caches the partition if room can be made. As on Spark, it never evicts others of its own RDD,
   * or a scan of an RDD that is too large would always evict what it needs next.
   */
  synchronized void offer(BlockId id, CachedPartition<?> partition) {
    long lacking = usedBytes + partition.bytes() - info.memoryBytes();
    List<BlockId> victims = new ArrayList<>();
    var held = leastRecentFirst.entrySet().iterator();
    while (lacking > 0 && held.hasNext()) {
      var candidate = held.next();
      if (candidate.getKey().rddId() != id.rddId()) {
        victims.add(candidate.getKey());
        lacking -= candidate.getValue().bytes();
      }
    }
    if (lacking <= 0 && alive && !holds(id)) {
      victims.forEach(this::drop);
      leastRecentFirst.put(id, partition);
      usedBytes += partition.bytes();
      report(id, partition.bytes());
    }
  }

  synchronized void dropRdd(int rddId) {
    leastRecentFirst.keySet().stream()
        .filter(id -> id.rddId() == rddId)
        .toList()
        .forEach(this::drop);
  }

  synchronized List<Long> sizesOf(int rddId) {
    return leastRecentFirst.entrySet().stream()
        .filter(held -> held.getKey().rddId() == rddId)
        .map(held -> held.getValue().bytes())
        .toList();
  }

  private void drop(BlockId id) {
    usedBytes -= requireNonNull(leastRecentFirst.remove(id)).bytes();
    report(id, 0);
  }

  private void report(BlockId id, long bytes) {
    events.accept(
        new Event.BlockUpdated(
            0,
            info.id(),
            id.rddId(),
            id.partition(),
            bytes == 0 ? BlockState.EVICTED : BlockState.OBJECTS,
            bytes));
  }
}
