package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.storage.TaskMemory;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Batches that an operator holds, charged to its task. */
public final class RowBuffer {
  /** Rows are copied into one batch before they are used. */
  private static final int COPIES = 2;

  private final TaskMemory.Claim claim;
  private final int bytesPerRow;
  private List<Batch> batches = new ArrayList<>();
  private long bytes;
  private long rows;

  /** Each row is also charged for so many bytes that its owner will need to work on it. */
  public RowBuffer(TaskMemory memory, int bytesPerRow) {
    claim = memory.claim();
    this.bytesPerRow = bytesPerRow;
  }

  /** Takes the batch in any case, and tells whether all still fits. */
  public boolean add(Batch batch) throws IOException {
    Batch kept = batch.compact();
    batches.add(kept);
    rows += kept.size();
    bytes += COPIES * kept.bytes() + (long) bytesPerRow * kept.size();
    return claim.covers(bytes);
  }

  /** Takes batches until they end, and then says true, or until no more fit. */
  public boolean fill(Iterator<Batch> input) throws IOException {
    while (input.hasNext()) {
      if (!add(input.next())) {
        return !input.hasNext();
      }
    }
    return true;
  }

  /** For rows that cannot be spilled. */
  public void force(Batch batch) throws IOException {
    if (!add(batch)) {
      claim.insistOn(bytes);
    }
  }

  public long rows() {
    return rows;
  }

  /** Hands over what it holds. The memory stays claimed, for the next rows or until release. */
  public List<Batch> take() {
    List<Batch> taken = batches;
    batches = new ArrayList<>();
    bytes = 0;
    rows = 0;
    return taken;
  }

  public void release() {
    claim.release();
  }

  /** Hands over what it holds, and lets go of each batch as it is read. */
  Iterator<Batch> drain() {
    Deque<Batch> held = new ArrayDeque<>(take());
    release();
    return Batches.from(held::poll);
  }
}
