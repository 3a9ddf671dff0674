package dev.kindling.engine.rdd;

import dev.kindling.engine.storage.BlockId;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** One partition of one RDD. */
public record Piece(Rdd<?> rdd, int partition) {
  public BlockId blockId() {
    return new BlockId(rdd.id(), partition);
  }

  /** The pieces that a task reads to compute this one, apart from shuffles. */
  public List<Piece> sources() {
    return rdd.sourcesOf(partition);
  }

  /** The first piece on the way to its sources that passes the test, which may be itself. */
  public Optional<Piece> nearest(Predicate<Piece> test) {
    Set<Piece> seen = new HashSet<>();
    Deque<Piece> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      Piece piece = pending.pop();
      if (seen.add(piece)) {
        if (test.test(piece)) {
          return Optional.of(piece);
        }
        piece.sources().reversed().forEach(pending::push);
      }
    }
    return Optional.empty();
  }
}
