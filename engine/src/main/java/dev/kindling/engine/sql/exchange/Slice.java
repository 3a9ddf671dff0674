package dev.kindling.engine.sql.exchange;

import com.esotericsoftware.kryo.io.Output;
import dev.kindling.engine.data.Bulk;
import dev.kindling.engine.sql.vector.Batch;
import java.io.Reader;

/** A stretch of a batch that a map task has sorted by partition. It shares the batch's arrays. */
record Slice(Batch batch, int from, int to, long heapBytes, long wireBytes) implements Bulk {
  @Override
  public int rows() {
    return to - from;
  }

  @Override
  public void writeTo(Output output) {
    batch.slice(from, to).writeTo(output);
  }

  /** It comes back from disk as a batch. */
  @Override
  public Reader reader() {
    return batch.reader();
  }

  static Slice of(Bulk record) {
    return record instanceof Batch whole ? new Slice(whole, 0, whole.size(), 0, 0) : (Slice) record;
  }
}
