package dev.kindling.engine.storage;

import dev.kindling.engine.data.Clock;
import dev.kindling.profile.event.BlockState;
import dev.kindling.profile.event.Event;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One executor's cached partitions, least recently used first. Its executor's lock guards it. */
final class BlockStore {
  private final String executor;
  private final Consumer<Event> events;
  private final Map<BlockId, Held> held = new LinkedHashMap<>();
  private long memoryBytes;

  /** A cached partition. While it is leaving memory, it can still be read but is not charged. */
  static final class Held {
    final BlockId id;
    final CachedPartition<?> partition;
    final boolean mayUseDisk;
    private boolean leaving;

    Held(BlockId id, CachedPartition<?> partition, boolean mayUseDisk) {
      this.id = id;
      this.partition = partition;
      this.mayUseDisk = mayUseDisk;
    }

    long charged() {
      return leaving ? 0 : partition.memoryBytes();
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
    long bytes = 0;
    for (Held block : held.values()) {
      bytes += block.id.rddId() == rddId ? block.charged() : 0;
    }
    return bytes;
  }

  boolean holds(BlockId id) {
    return held.containsKey(id);
  }

  /** The partition, shared with the caller. It is now the most recently used. */
  @Nullable CachedPartition<?> use(BlockId id) {
    Held block = held.remove(id);
    if (block == null) {
      return null;
    }
    held.put(id, block);
    return block.partition.share();
  }

  List<Held> blocksOf(int rddId) {
    return held.values().stream().filter(block -> block.id.rddId() == rddId).toList();
  }

  void put(Held block) {
    held.put(block.id, block);
    block.partition.share();
    memoryBytes += block.charged();
    report(block.id, block.partition.form(), block.partition.bytes());
  }

  /** Starts to evict the least recently used partition in memory, unless it is of this RDD. */
  @Nullable Held startEviction(int sparedRddId) {
    for (Held block : held.values()) {
      if (block.charged() > 0 && block.id.rddId() != sparedRddId) {
        memoryBytes -= block.charged();
        block.leaving = true;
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
      memoryBytes -= block.charged();
      block.partition.release();
      report(block.id, BlockState.DROPPED, 0);
    }
  }

  void clear() {
    held.values().forEach(block -> block.partition.release());
    held.clear();
    memoryBytes = 0;
  }

  private void report(BlockId id, BlockState state, long bytes) {
    events.accept(
        new Event.BlockUpdated(Clock.now(), executor, id.rddId(), id.partition(), state, bytes));
  }
}
