package dev.kindling.profile.spark;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.profile.event.BlockState;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.spark.SparkEvent.Block;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows which partitions are in which executor's cache. */
final class CachedBlocks {
  private static final Pattern RDD_BLOCK = Pattern.compile("rdd_(\\d{1,9})_(\\d{1,7})");

  private final Consumer<Event> sink;
  private final Map<Integer, Set<Copy>> copiesByRdd = new HashMap<>();

  private record Copy(String executor, int partition) {}

  CachedBlocks(Consumer<Event> sink) {
    this.sink = sink;
  }

  void update(Block block) {
    Matcher id = RDD_BLOCK.matcher(block.id());
    if (!id.matches()) {
      return;
    }
    int rddId = Integer.parseInt(id.group(1));
    var copy = new Copy(block.manager().executor(), Integer.parseInt(id.group(2)));
    Set<Copy> copies = copiesByRdd.computeIfAbsent(rddId, _ -> new LinkedHashSet<>());
    if (block.level().stores()) {
      copies.add(copy);
      // A block that moved to disk still has the size that it had in memory.
      report(rddId, copy, block.level().memory() ? block.memoryBytes() : block.diskBytes());
    } else if (copies.remove(copy)) {
      report(rddId, copy, 0);
    }
  }

  /** Spark reports no update for the blocks that an unpersist drops. */
  void unpersist(int rddId) {
    for (Copy copy : requireNonNullElse(copiesByRdd.remove(rddId), Set.<Copy>of())) {
      report(rddId, copy, 0);
    }
  }

  void forget(String executor) {
    copiesByRdd
        .values()
        .forEach(copies -> copies.removeIf(copy -> copy.executor().equals(executor)));
  }

  void forgetAll() {
    copiesByRdd.clear();
  }

  /** The partitions of an RDD that are in some cache now. */
  BitSet partitionsOf(int rddId) {
    var partitions = new BitSet();
    copiesByRdd.getOrDefault(rddId, Set.of()).forEach(copy -> partitions.set(copy.partition()));
    return partitions;
  }

  private void report(int rddId, Copy copy, long bytes) {
    sink.accept(
        new Event.BlockUpdated(
            0,
            copy.executor(),
            rddId,
            copy.partition(),
            bytes == 0 ? BlockState.DROPPED : BlockState.OBJECTS,
            bytes));
  }
}
