package dev.kindling.engine.serial;

import dev.kindling.engine.data.Records;
import dev.kindling.profile.event.Volume;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;

/** A run of records at rest: the objects themselves, or their bytes in memory or in a file. */
public sealed interface Block<T> permits ObjectBlock, ByteBlock, FileBlock {
  /** Its records, and their size when serialized. */
  Volume volume();

  /** Reads it from the start. Any number of threads may do so at once. */
  Iterator<T> records();

  /** Writes its records as bytes, which are the same whatever form it has. */
  void writeTo(OutputStream out) throws IOException;

  /** The records of all the blocks, in order. */
  static <T> Iterator<T> concat(List<Block<T>> blocks) {
    return blocks.size() == 1
        ? blocks.getFirst().records()
        : Records.flatMap(blocks.iterator(), Block::records);
  }

  static Volume total(List<? extends Block<?>> blocks) {
    Volume total = Volume.NONE;
    for (Block<?> block : blocks) {
      total = total.plus(block.volume());
    }
    return total;
  }
}
