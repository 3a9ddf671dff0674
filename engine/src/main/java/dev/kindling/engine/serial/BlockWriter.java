package dev.kindling.engine.serial;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gathers records into blocks that no later change to a record can reach. They stay objects until
 * the first one that is not deeply immutable, and are bytes from there on.
 */
public final class BlockWriter<T> {
  private static final int FULL_BLOCK_BYTES = 1 << 18;

  private final List<Block<T>> full = new ArrayList<>(1);
  private final Gauge gauge;
  private @Nullable PackedRecords<T> objects;
  private ByteBlock.@Nullable Writer<T> bytes;

  /** A writer that adds the memory which its records take to the gauge. */
  public BlockWriter(Gauge gauge) {
    this.gauge = gauge;
  }

  public void add(T record) {
    if (bytes != null || !Immutability.isDeep(record)) {
      addSerialized(record);
      return;
    }
    if (objects == null || !objects.hasRoomFor(record)) {
      endBlock();
      objects = new PackedRecords<>(record);
    }
    objects.add(record);
    gauge.add(record);
  }

  /** Adds the record as bytes, even if it is immutable. */
  public void addSerialized(T record) {
    if (bytes == null || bytes.bytes() >= FULL_BLOCK_BYTES) {
      endBlock();
      bytes = new ByteBlock.Writer<>();
    }
    gauge.addBytes(bytes.add(record));
  }

  /** The blocks, in the order of their records. */
  public List<Block<T>> finish() {
    endBlock();
    return full;
  }

  private void endBlock() {
    if (objects != null) {
      full.add(ObjectBlock.of(objects));
      objects = null;
    }
    if (bytes != null) {
      full.add(bytes.finish());
      bytes = null;
    }
  }
}
