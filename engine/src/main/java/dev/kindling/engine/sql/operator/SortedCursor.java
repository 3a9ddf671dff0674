package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.vector.Batch;
import java.util.Iterator;
import java.util.List;

/** A place in sorted batches, from which rows are taken up to a key. */
final class SortedCursor {
  private final Iterator<Batch> batches;
  private final Ordering ordering;
  private Batch batch = Batch.of(0);
  private SortKeys keys = new SortKeys(batch, List.of());
  private int taken;

  SortedCursor(Iterator<Batch> batches, Ordering ordering) {
    this.batches = batches;
    this.ordering = ordering;
  }

  /** Whether any rows are left. If so, the current batch has some. */
  boolean advance() {
    if (taken == batch.size() && batches.hasNext()) {
      batch = batches.next();
      keys = ordering.keysOf(batch);
      taken = 0;
    }
    return taken < batch.size();
  }

  /** Those of the current batch. */
  SortKeys keys() {
    return keys;
  }

  /** The current batch's rows that come before the last of these keys, or also tie with it. */
  Batch takeUpTo(SortKeys bound, boolean withTies) {
    return takeUpTo(Math.max(taken, keys.countBefore(bound, bound.size() - 1, withTies)));
  }

  Batch takeRest() {
    return takeUpTo(batch.size());
  }

  private Batch takeUpTo(int end) {
    Batch rows = batch.slice(taken, end);
    taken = end;
    return rows;
  }
}
