package dev.kindling.engine.keyed;

import dev.kindling.engine.data.KeyIndex;
import dev.kindling.engine.serial.Gauge;
import dev.kindling.engine.serial.Snapshots;
import dev.kindling.spark.scala.Tuple2;
import java.util.Iterator;

/**
 * The next few pairs, taken apart. A large table misses the processor's cache at nearly every key,
 * and looking up many keys together costs little more than one. The first pairs come one by one, so
 * that a small example's functions still run in turns, as on Spark.
 */
final class PairBatch<K, V> {
  private static final int UNBATCHED_PAIRS = 32;
  private static final int MAX_BYTES = 1 << 15;

  private final Iterator<? extends Tuple2<K, ? extends V>> source;
  private final Snapshots snapshots;
  private final Gauge gauge = new Gauge();
  private Object[] keys = new Object[1];
  private Object[] values = new Object[1];
  private int[] numbers = new int[1];
  private int batches;
  private int size;

  PairBatch(Iterator<? extends Tuple2<K, ? extends V>> source, Snapshots snapshots) {
    this.source = source;
    this.snapshots = snapshots;
  }

  /** Moves on to the next pairs, and tells whether there are any. */
  boolean advance() {
    if (batches <= UNBATCHED_PAIRS && batches++ == UNBATCHED_PAIRS) {
      keys = new Object[KeyIndex.MAX_BATCH];
      values = new Object[keys.length];
      numbers = new int[keys.length];
    }
    long limit = gauge.bytes() + MAX_BYTES;
    long originals = snapshots.originalsGiven();
    int count = 0;
    // A pair that could not be copied must be used before the next one can change it.
    while (count < keys.length
        && gauge.bytes() < limit
        && snapshots.originalsGiven() == originals
        && source.hasNext()) {
      Tuple2<K, ? extends V> pair = source.next();
      keys[count] = snapshots.ofKey(pair._1);
      values[count] = snapshots.of(pair._2);
      gauge.add(keys[count]);
      gauge.add(values[count++]);
    }
    size = count;
    return count > 0;
  }

  /** Has the index number the keys, and gives their numbers. */
  int[] numberIn(KeyIndex<K> index) {
    index.numberAll(keys, size, numbers);
    return numbers;
  }

  int size() {
    return size;
  }

  @SuppressWarnings("unchecked")
  V value(int place) {
    return (V) values[place];
  }
}
