package dev.kindling.profile.model;

import dev.kindling.profile.event.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the blocks of one persisted RDD. One that is gone is remembered until it is made again.
 */
final class CacheFold {
  private final int id;
  private final @Nullable Operator operator;
  private final NavigableMap<Integer, List<CachedBlock>> copies = new TreeMap<>();
  private int held;
  private @Nullable CachedRdd snapshot;

  CacheFold(CachedRdd from) {
    id = from.id();
    operator = from.operator();
    from.blocks().forEach(this::add);
  }

  boolean holdsNothing() {
    return held == 0;
  }

  /** Takes an executor's copy of a partition away, and gives it. */
  Optional<CachedBlock> remove(int partition, String executor) {
    List<CachedBlock> blocks = copies.getOrDefault(partition, List.of());
    Optional<CachedBlock> found =
        blocks.stream().filter(block -> block.executor().equals(executor)).findFirst();
    if (found.isPresent()) {
      blocks.remove(found.get());
      held -= found.get().form().isHeld() ? 1 : 0;
      snapshot = null;
    }
    return found;
  }

  void add(CachedBlock block) {
    List<CachedBlock> blocks = copies.computeIfAbsent(block.partition(), _ -> new ArrayList<>(1));
    if (block.form().isHeld()) {
      blocks.removeIf(other -> other.form() == CachedBlock.Form.EVICTED);
      held++;
    }
    blocks.add(block);
    snapshot = null;
  }

  void lose(String executor) {
    for (int partition : copies.keySet()) {
      remove(partition, executor)
          .filter(block -> block.form().isHeld())
          .ifPresent(
              block ->
                  add(new CachedBlock(partition, executor, CachedBlock.Form.LOST, block.bytes())));
    }
  }

  CachedRdd snapshot() {
    if (snapshot == null) {
      snapshot =
          new CachedRdd(id, operator, copies.values().stream().flatMap(List::stream).toList());
    }
    return snapshot;
  }
}
