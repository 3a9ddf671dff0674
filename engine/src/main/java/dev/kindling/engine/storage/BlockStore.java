package dev.kindling.engine.storage;

import dev.kindling.engine.data.Clock;
import dev.kindling.profile.event.BlockState;
import dev.kindling.profile.event.Event;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One executor's cached partitions. Its executor's lock guards it. */
final class BlockStore {
  private final String executor;
  private final Consumer<Event> events;
  private final Map<BlockId, Held> held = new LinkedHashMap<>();

  /** Those that are charged. */
  private final Set<Held> leastRecentFirst = new LinkedHashSet<>();

  private final Map<Integer, Long> memoryByRdd = new HashMap<>();
  private long memoryBytes;

  /** A cached partition. While it is leaving memory, it can still be read but is not charged. */
  static final class Held {
    final BlockId id;
    final CachedPartition<?> partition;
    final boolean mayUseDisk;

    Held(BlockId id, CachedPartition<?> partition, boolean mayUseDisk) {
      this.id = id;
      this.partition = partition;
      this.mayUseDisk = mayUseDisk;
    }
  }

  BlockStore(String executor, Consumer<Event> events) {
    this.executor = executor;
    this.events = events;
  }

  long memoryBytes() {
    return memoryBytes;
  }

  /** The memory that would stay taken if all other RDDs were evicted. */
  long memoryBytesOf(int rddId) {
    return memoryByRdd.getOrDefault(rddId, 0L);
  }

  boolean holds(BlockId id) {
    return held.containsKey(id);
  }

  /** The partition, shared with the caller. It is now the most recently used. */
  @Nullable CachedPartition<?> use(BlockId id) {
    Held block = held.get(id);
    if (block == null) {
      return null;
    }
    if (leastRecentFirst.remove(block)) {
      leastRecentFirst.add(block);
    }
    return block.partition.share();
  }

  List<Held> blocksOf(int rddId) {
    return held.values().stream().filter(block -> block.id.rddId() == rddId).toList();
  }

  void put(Held block) {
    held.put(block.id, block);
    block.partition.share();
    if (block.partition.memoryBytes() > 0) {
      leastRecentFirst.add(block);
      count(block, block.partition.memoryBytes());
    }
    report(block.id, block.partition.form(), block.partition.bytes());
  }

  /** Starts to evict the least recently used partition in memory, unless it is of this RDD. */
  @Nullable Held startEviction(int sparedRddId) {
    for (Held block : leastRecentFirst) {
      if (block.id.rddId() != sparedRddId) {
        discharge(block);
        return block;
      }
    }
    return null;
  }

  /** Puts the copy on disk, if there is one, in the place of a partition that is leaving. */
  void finishEviction(Held block, @Nullable CachedPartition<?> onDisk) {
    if (held.remove(block.id, block)) {
      if (onDisk == null) {
        report(block.id, BlockState.EVICTED, 0);
      } else {
        put(new Held(block.id, onDisk, true));
      }
    }
  }

  void dropRdd(int rddId) {
    for (Held block : blocksOf(rddId)) {
      held.remove(block.id);
      discharge(block);
      block.partition.release();
      report(block.id, BlockState.DROPPED, 0);
    }
  }

  void clear() {
    held.values().forEach(block -> block.partition.release());
    held.clear();
    leastRecentFirst.clear();
    memoryByRdd.clear();
    memoryBytes = 0;
  }

  private void discharge(Held block) {
    if (leastRecentFirst.remove(block)) {
      count(block, -block.partition.memoryBytes());
    }
  }

  private void count(Held block, long change) {
    memoryBytes += change;
    memoryByRdd.merge(
        block.id.rddId(), change, (before, more) -> before + more == 0 ? null : before + more);
  }

  private void report(BlockId id, BlockState state, long bytes) {
    events.accept(
        new Event.BlockUpdated(Clock.now(), executor, id.rddId(), id.partition(), state, bytes));
  }
}
