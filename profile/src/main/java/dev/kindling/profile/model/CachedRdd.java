package dev.kindling.profile.model;

import dev.kindling.profile.event.Operator;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of one persisted RDD.
 *
 * @param operator what gives it, if a job's plan has told
 * @param blocks in the order of their partitions, and within one, of their last change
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

  /** How many partitions went with an executor, and have been in no cache since. */
  public long lostPartitions() {
    Map<Integer, CachedBlock.Form> latest = new HashMap<>();
    blocks.forEach(block -> latest.put(block.partition(), block.form()));
    latest.keySet().removeAll(copies().keySet());
    return Collections.frequency(latest.values(), CachedBlock.Form.LOST);
  }
}
