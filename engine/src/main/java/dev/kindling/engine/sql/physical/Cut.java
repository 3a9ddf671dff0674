package dev.kindling.engine.sql.physical;

import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.vector.Batch;
import java.util.Iterator;

/** The rows from {@code offset} up to {@code end}. */
public record Cut(long offset, long end) {
  public static final long NO_END = Long.MAX_VALUE;

  /** As Spark writes its limit. */
  long limit() {
    return end == NO_END ? -1 : end;
  }

  Iterator<Batch> apply(Iterator<Batch> batches) {
    return Batches.between(batches, offset, end);
  }

  Iterator<Batch> upToEnd(Iterator<Batch> batches) {
    return Batches.between(batches, 0, end);
  }
}
