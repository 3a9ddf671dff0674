package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.storage.TaskMemory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/** Finds the first rows of an order without sorting all. */
public final class TopRows {
  /** Beyond this many, a sort that can spill is the safer way. */
  private static final int MAX_HELD = 100_000;

  private TopRows() {}

  public static Iterator<Batch> of(
      Iterator<Batch> input, long count, Ordering ordering, TaskMemory memory) {
    if (count > MAX_HELD || count == 0) {
      return Batches.between(Sorter.sort(input, ordering, memory), 0, count);
    }
    return Batches.lazily(() -> select(input, (int) count, ordering));
  }

  public static Iterator<Batch> select(Iterator<Batch> input, int count, Ordering ordering) {
    List<Batch> held = new ArrayList<>();
    long rows = 0;
    SortKeys best = null;
    while (input.hasNext()) {
      held.add(best == null ? input.next() : better(input.next(), best, ordering));
      rows += held.getLast().size();
      if (held.getLast().size() == 0) {
        held.removeLast();
      } else if (rows > 2L * count) {
        held = new ArrayList<>(List.of(first(held, count, ordering)));
        best = ordering.keysOf(held.getFirst());
        rows = count;
      }
    }
    return rows == 0 ? Collections.emptyIterator() : Batches.split(first(held, count, ordering));
  }

  private static Batch better(Batch batch, SortKeys best, Ordering ordering) {
    SortKeys keys = ordering.keysOf(batch);
    int last = best.size() - 1;
    return batch
        .select(Batches.rowsWhere(batch.size(), row -> keys.compare(row, best, last) < 0))
        .compact();
  }

  private static Batch first(List<Batch> batches, int count, Ordering ordering) {
    Batch sorted = ordering.sort(Batches.concat(batches));
    return sorted.slice(0, Math.min(count, sorted.size())).compact();
  }
}
