package dev.kindling.engine.scheduler;

import dev.kindling.engine.data.KeySketch;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.rdd.ShuffleWriter;
import dev.kindling.engine.serial.Block;
import dev.kindling.engine.storage.MapOutputs;
import dev.kindling.profile.event.KeyStats;
import dev.kindling.profile.event.ShuffleInput;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The work of a stage that ends in a shuffle: it writes each partition's records into buckets. */
final class ShuffleWork<T> implements StageWork {
  private final Shuffle<T> shuffle;
  private final KeySketch keys = new KeySketch(UnaryOperator.identity());

  ShuffleWork(Shuffle<T> shuffle) {
    this.shuffle = shuffle;
  }

  @Override
  public int[] partitions() {
    return shuffle.missing();
  }

  @Override
  public Object shipped() {
    return shuffle.mapSide();
  }

  @Override
  public Runnable run(TaskRun task) throws Exception {
    Shuffle.MapSide<T> mapSide = task.own(shuffle.mapSide());
    var writer = new ShuffleWriter<T>(mapSide.partitions());
    mapSide.write(task.read(shuffle.parent(), task.partition()), task.partition(), writer);
    List<MapOutputs.Bucket<T>> buckets = writer.finish();
    for (MapOutputs.Bucket<T> bucket : buckets) {
      task.addShuffleWrite(Block.total(bucket.blocks()));
    }
    synchronized (keys) {
      keys.merge(writer.keys());
    }
    return () -> task.executor().keep(shuffle.outputs(), task.partition(), buckets);
  }

  @Override
  public @Nullable KeyStats keys() {
    Shuffle.MapSide<T> mapSide = shuffle.mapSide();
    return mapSide.kind() == ShuffleInput.Kind.ROUND_ROBIN ? null : keys.stats(mapSide.combines());
  }
}
