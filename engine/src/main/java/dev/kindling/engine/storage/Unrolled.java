package dev.kindling.engine.storage;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.serial.BlockWriter;
import dev.kindling.engine.serial.ObjectBlock;
import dev.kindling.engine.serial.Sizes;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * As much of a partition as fits a memory budget.
 *
 * @param complete whether that is all of it; if not, the rest is still in its iterator
 */
public record Unrolled<T>(CachedPartition<T> partition, boolean complete) {
  private static final int FIRST_CHECK = 16;

  /** Keeps the records as objects, estimating their size each time they have grown by half. */
  public static <T> Unrolled<T> asObjects(Iterator<T> records, long budget) {
    List<T> objects = new ArrayList<>();
    long bytes;
    do {
      objects.addAll(Records.take(records, Math.max(FIRST_CHECK, objects.size() / 2)));
      bytes = Sizes.onHeap(objects);
    } while (bytes <= budget && records.hasNext());
    return new Unrolled<>(
        new CachedPartition<>(List.of(ObjectBlock.of(objects)), bytes), bytes <= budget);
  }

  /** Keeps the records as bytes. */
  public static <T> Unrolled<T> asBytes(Iterator<T> records, long budget) {
    var writer = new BlockWriter<T>();
    while (writer.serializedBytes() <= budget && records.hasNext()) {
      writer.addSerialized(records.next());
    }
    // An empty partition takes a byte, since a size of 0 is reported as a dropped block.
    long bytes = Math.max(1, writer.serializedBytes());
    return new Unrolled<>(new CachedPartition<>(writer.finish(), bytes), bytes <= budget);
  }
}
