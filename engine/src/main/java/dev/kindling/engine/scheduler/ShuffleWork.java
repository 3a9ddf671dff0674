package dev.kindling.engine.scheduler;

import dev.kindling.engine.data.KeySketch;
import dev.kindling.engine.data.Metrics;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.rdd.ShuffleWriter;
import dev.kindling.engine.storage.MapOutput;
import dev.kindling.profile.event.ShuffleMatrix;
import java.util.BitSet;
import java.util.function.UnaryOperator;

/** The work of a stage that ends in a shuffle: it writes each partition's records into buckets. */
final class ShuffleWork<T> implements StageWork {
  private final Shuffle<T> shuffle;
  private final Revisions revisions;

  /** Of the partitions in {@code counted}, whose lock guards both. */
  private final KeySketch keys = new KeySketch(UnaryOperator.identity());

  private final BitSet counted = new BitSet();

  ShuffleWork(Shuffle<T> shuffle, Revisions revisions) {
    this.shuffle = shuffle;
    this.revisions = revisions;
  }

  @Override
  public int[] missing() {
    return shuffle.missing();
  }

  @Override
  public int partitionOf(int index) {
    return index;
  }

  @Override
  public boolean wasLost(int index) {
    return shuffle.outputs().wasLost(index);
  }

  @Override
  public Object shipped() {
    return shuffle.mapSide();
  }

  @Override
  public Runnable run(RunningTask task) throws Exception {
    int mapper = task.partition();
    Shuffle.MapSide<T> mapSide = task.own(shuffle.mapSide());
    var writer = new ShuffleWriter<T>(shuffle.partitions(), task.memory(), task.tally().writing());
    mapSide.write(task.read(shuffle.parent(), mapper), mapper, writer);
    MapOutput<T> output = writer.finish();
    task.tally().addShuffleWrite(output.volume());
    task.checkAlive();
    countKeys(mapper, writer.keys());
    boolean changed = shuffle.outputs().differsFromLost(mapper, output);
    return () -> {
      if (task.executor().keep(shuffle.outputs(), mapper, output, task.memory()) && changed) {
        revisions.changed(shuffle);
      }
    };
  }

  /** Its output is discarded with all else that is outdated. */
  @Override
  public void startOver() {}

  @Override
  public Summary summary() {
    if (!Metrics.ON) {
      return Summary.NONE;
    }
    Shuffle.MapSide<T> mapSide = shuffle.mapSide();
    int mappers = shuffle.parent().partitionCount();
    ShuffleMatrix matrix = shuffle.outputs().matrix(mappers, shuffle.partitions());
    synchronized (counted) {
      boolean known = mapSide.hasKeys() && counted.cardinality() == mappers;
      return new Summary(known ? keys.stats(mapSide.combines()) : null, matrix);
    }
  }

  private void countKeys(int mapper, KeySketch ofMapper) {
    synchronized (counted) {
      if (!counted.get(mapper)) {
        counted.set(mapper);
        keys.merge(ofMapper);
      }
    }
  }
}
