package dev.kindling.engine.serial;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gathers records into blocks that no later change to a record can reach. They stay objects until
 * the first one that is not deeply immutable, and are bytes from there on.
 */
public final class BlockWriter<T> {
  private static final int FULL_BLOCK_BYTES = 16 << 20;

  private final List<T> objects = new ArrayList<>();
  private final List<Block<T>> full = new ArrayList<>();
  private ByteBlock.@Nullable Writer<T> bytes;

  public void add(T record) {
    if (bytes == null && Immutability.isDeep(record)) {
      objects.add(record);
    } else {
      addSerialized(record);
    }
  }

  /** Adds the record as bytes, even if it is immutable. */
  public void addSerialized(T record) {
    if (bytes != null && bytes.bytes() >= FULL_BLOCK_BYTES) {
      full.add(bytes.finish());
      bytes = null;
    }
    if (bytes == null) {
      bytes = new ByteBlock.Writer<>();
    }
    bytes.add(record);
  }

  /** The bytes of the serialized records so far. */
  public long serializedBytes() {
    return Block.total(full).bytes() + (bytes == null ? 0 : bytes.bytes());
  }

  /** The blocks, in the order of their records. */
  public List<Block<T>> finish() {
    if (!objects.isEmpty()) {
      full.addFirst(ObjectBlock.of(objects));
    }
    if (bytes != null) {
      full.add(bytes.finish());
    }
    return full;
  }
}
