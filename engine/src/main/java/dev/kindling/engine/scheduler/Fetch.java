package dev.kindling.engine.scheduler;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.data.SampledTimer;
import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.serial.Block;
import dev.kindling.engine.storage.MapOutput;
import dev.kindling.engine.storage.ShuffleRange;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a part of a shuffle, a map task's bucket at a time. Any of them may be lost meanwhile. */
final class Fetch<T> extends Records<T> {
  private final Iterator<MapOutput.Bucket<T>> buckets;
  private final RunningTask task;
  private final SampledTimer timer;
  private MapOutput.@Nullable Bucket<T> bucket;
  private Iterator<Block<T>> blocks = Collections.emptyIterator();
  private Iterator<T> records = Collections.emptyIterator();

  Fetch(Shuffle<T> shuffle, ShuffleRange range, RunningTask task) {
    List<MapOutput.Bucket<T>> found =
        shuffle
            .outputs()
            .bucketsFor(range, shuffle.parent().partitionCount(), shuffle.partitions());
    if (found == null) {
      throw task.fetchFailed();
    }
    found.forEach(each -> task.tally().addShuffleRead(each.volume()));
    buckets = found.iterator();
    this.task = task;
    timer = task.tally().reading();
  }

  @Override
  public boolean hasNext() {
    return records.hasNext() || advance();
  }

  @Override
  public T next() {
    requireNext();
    try {
      long started = timer.start();
      T record = records.next();
      timer.stop(started);
      return counted(record);
    } catch (Exception e) {
      // The files of lost output are deleted under their readers.
      throw bucket != null && bucket.isLost() ? task.fetchFailed() : Unchecked.rethrow(e);
    }
  }

  private boolean advance() {
    while (!records.hasNext()) {
      if (blocks.hasNext()) {
        records = blocks.next().records();
      } else if (buckets.hasNext()) {
        bucket = buckets.next();
        List<Block<T>> held = bucket.blocks();
        if (held == null) {
          throw task.fetchFailed();
        }
        blocks = held.iterator();
      } else {
        return false;
      }
    }
    return true;
  }
}
