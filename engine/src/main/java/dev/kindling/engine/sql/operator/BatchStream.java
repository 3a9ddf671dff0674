package dev.kindling.engine.sql.operator;

import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.sql.vector.Batch;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Batches that are made on demand. Empty ones are passed over, so no reader ever sees one. */
public abstract class BatchStream implements Iterator<Batch> {
  private @Nullable Batch ready;
  private boolean ended;

  /** The next batch, which may be empty, or null at the end. */
  protected abstract @Nullable Batch pull() throws Exception;

  @Override
  public final boolean hasNext() {
    try {
      while (ready == null && !ended) {
        Batch pulled = pull();
        ended = pulled == null;
        ready = pulled == null || pulled.size() == 0 ? null : pulled;
      }
      return ready != null;
    } catch (Exception e) {
      throw Unchecked.rethrow(e);
    }
  }

  @Override
  public final Batch next() {
    Batch batch = hasNext() ? ready : null;
    if (batch == null) {
      throw new NoSuchElementException();
    }
    ready = null;
    return batch;
  }
}
