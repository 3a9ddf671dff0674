package dev.kindling.engine.serial;

import dev.kindling.engine.data.Records;
import dev.kindling.profile.event.Volume;
import java.util.Iterator;
import java.util.List;

/** A run of records at rest: either the objects themselves, or their Kryo bytes. */
public sealed interface Block<T> permits ObjectBlock, ByteBlock {
  /** Its records, and their size when serialized. */
  Volume volume();

  /** Reads it from the start. Any number of threads may do so at once. */
  Iterator<T> records();

  /** The records of all the blocks, in order. */
  static <T> Iterator<T> concat(List<Block<T>> blocks) {
    return Records.flatMap(blocks.iterator(), Block::records);
  }

  static Volume total(List<? extends Block<?>> blocks) {
    Volume total = Volume.NONE;
    for (Block<?> block : blocks) {
      total = total.plus(block.volume());
    }
    return total;
  }
}
