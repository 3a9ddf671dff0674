package dev.kindling.engine.sql.physical;

import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.vector.Batch;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** What a node's tasks have done so far, retries included. */
public final class Progress {
  private final LongAdder rows = new LongAdder();
  private final LongAdder nanos = new LongAdder();

  public long rows() {
    return rows.sum();
  }

  /** Summed over tasks, without the time of its inputs. */
  public Duration time() {
    return Duration.ofNanos(Math.max(0, nanos.sum()));
  }

  /** Counts rows that were made on the driver. */
  List<Batch> counted(List<Batch> batches) {
    rows.add(Batches.rowCount(batches));
    return batches;
  }

  Iterator<Batch> ofOutput(Iterator<Batch> batches) {
    return Batches.from(
        () -> {
          Batch batch = timedNext(batches, 1);
          rows.add(batch == null ? 0 : batch.size());
          return batch;
        });
  }

  Iterator<Batch> ofInput(Iterator<Batch> batches) {
    return Batches.from(() -> timedNext(batches, -1));
  }

  /** Counts the time that the reader of these batches spends on them. */
  Iterator<Batch> ofReader(Iterator<Batch> batches) {
    var handedOver = new AtomicLong(System.nanoTime());
    return Batches.from(
        () -> {
          nanos.add(System.nanoTime() - handedOver.get());
          Batch batch = batches.hasNext() ? batches.next() : null;
          handedOver.set(System.nanoTime());
          return batch;
        });
  }

  private @Nullable Batch timedNext(Iterator<Batch> batches, int sign) {
    long started = System.nanoTime();
    Batch batch = batches.hasNext() ? batches.next() : null;
    nanos.add(sign * (System.nanoTime() - started));
    return batch;
  }
}
