package dev.kindling.profile.model;

import dev.kindling.profile.event.Operator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of one persisted RDD.
 *
 * @param operator what gives it, if a job's plan has told
 * @param blocks in the order of their partitions
 */
public record CachedRdd(int id, @Nullable Operator operator, List<CachedBlock> blocks) {
  /** How many partitions it has, cached or not. */
  public int partitions() {
    int seen = blocks.isEmpty() ? 0 : blocks.getLast().partition() + 1;
    return Math.max(seen, operator == null ? 0 : operator.partitions());
  }

  /** How many executors hold each partition that any does. */
  public Map<Integer, Integer> copies() {
    Map<Integer, Integer> copies = new HashMap<>();
    for (CachedBlock block : blocks) {
      if (block.form().isHeld()) {
        copies.merge(block.partition(), 1, Integer::sum);
      }
    }
    return copies;
  }

  /** How many partitions went with an executor, and are in no other's cache. */
  public long lostPartitions() {
    Set<Integer> held = copies().keySet();
    return blocks.stream()
        .filter(block -> block.form() == CachedBlock.Form.LOST && !held.contains(block.partition()))
        .map(CachedBlock::partition)
        .distinct()
        .count();
  }
}
