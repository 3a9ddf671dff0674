package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.storage.TaskMemory;
import java.io.IOException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Cuts sorted rows anew, so that the rows of one key are never in two batches. */
final class WholeGroups extends BatchStream {
  private final SortedCursor input;
  private final RowBuffer open;
  private @Nullable SortKeys previous;

  WholeGroups(Iterator<Batch> sorted, Ordering ordering, TaskMemory memory) {
    input = new SortedCursor(sorted, ordering);
    open = new RowBuffer(memory, 0);
  }

  @Override
  protected @Nullable Batch pull() throws IOException {
    while (input.advance()) {
      SortKeys keys = input.keys();
      boolean sameGroup =
          previous == null || keys.compare(keys.size() - 1, previous, previous.size() - 1) == 0;
      previous = keys;
      if (sameGroup) {
        open.force(input.takeRest());
      } else {
        open.force(input.takeUpTo(keys, false));
        Batch closed = Batches.concat(open.take());
        open.force(input.takeRest());
        return closed;
      }
    }
    open.release();
    return open.rows() == 0 ? null : Batches.concat(open.take());
  }
}
