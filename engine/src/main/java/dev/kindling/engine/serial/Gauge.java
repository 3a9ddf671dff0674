package dev.kindling.engine.serial;

import dev.kindling.engine.data.Bulk;
import dev.kindling.engine.data.Stride;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the heap that a growing set of records takes, by measuring a few of them. A large
 * object that many records share counts once.
 */
public final class Gauge {
  private static final int ALWAYS_MEASURED = 8;
  private static final int MAX_GAP = 128;

  /** Large records are measured more often, so that about this much comes between two samples. */
  private static final int GAP_BYTES = 8192;

  private final Stride stride = new Stride();
  private final LargeObjects large = new LargeObjects();
  private int samples;
  private long bytes;

  public void add(@Nullable Object record) {
    if (stride.picks()) {
      measure(record);
    }
  }

  public void addBytes(long known) {
    bytes += known;
  }

  public long bytes() {
    return bytes;
  }

  /** Where large objects repeat, a new one must not stand for its neighbours: all are measured. */
  private void measure(@Nullable Object record) {
    if (record instanceof Bulk bulk) {
      bytes += bulk.heapBytes();
      stride.skipAbout(1);
      return;
    }
    long size = Sizes.ofOne(record, large);
    bytes += size * stride.weight();
    boolean closely = ++samples < ALWAYS_MEASURED || large.metOldOne();
    stride.skipAbout(closely ? 1 : Math.clamp(GAP_BYTES / size, 1, MAX_GAP));
  }
}
