package dev.kindling.engine.keyed;

import dev.kindling.engine.data.Column;
import dev.kindling.engine.data.KeyIndex;
import dev.kindling.engine.data.KeySketch;
import dev.kindling.engine.data.Refusal;
import dev.kindling.engine.serial.Gauge;
import dev.kindling.engine.serial.Sizes;
import dev.kindling.spark.api.java.function.Function;
import dev.kindling.spark.api.java.function.Function2;
import java.util.Arrays;

/** Folds the values of each key into one, and knows how many went into it. */
public final class CombiningTable<K, C> implements KeyTable<K, C>, KeySketch.Counted {
  /** A key's share of the arrays, which are between half full and full. */
  private static final int BYTES_PER_KEY = 64;

  private static final int FIRST_WEIGHING = 16;
  private static final int SAMPLES = 32;

  private final KeyIndex<K> keys = new KeyIndex<>();
  private final Column<C> combined = new Column<>();
  private final Gauge keyBytes = new Gauge();
  private long[] counts = new long[16];
  private long values;
  private long nextWeighing = FIRST_WEIGHING;
  private long combinedBytes;

  /** Folds in a key's first value by {@code create}, and each later one by {@code add}. */
  <V> void addAll(PairBatch<K, V> pairs, Function<V, C> create, Function2<C, V, C> add)
      throws Exception {
    int[] numbers = pairs.numberIn(keys);
    if (keys.size() > counts.length) {
      counts = Arrays.copyOf(counts, 2 * keys.size());
    }
    for (int place = 0; place < pairs.size(); place++) {
      counts[numbers[place]]++;
    }
    combined.warm(numbers, pairs.size());
    for (int place = 0; place < pairs.size(); place++) {
      if (numbers[place] < combined.size()) {
        combined.update(numbers[place], add, pairs.value(place));
      } else {
        start(keys.key(numbers[place]), create.call(pairs.value(place)));
      }
    }
    values += pairs.size();
    if (values >= nextWeighing) {
      nextWeighing = values + values / 8;
      combinedBytes = combined.isUnboxed() ? 0 : weighCombined();
    }
  }

  @Override
  public int size() {
    return combined.size();
  }

  @Override
  public K key(int number) {
    return keys.key(number);
  }

  @Override
  public C result(int number) {
    return combined.get(number);
  }

  @Override
  public long count(int number) {
    return counts[number];
  }

  @Override
  public long bytes() {
    return keyBytes.bytes() + combinedBytes;
  }

  private void start(K key, C first) {
    Refusal.ifArrayKey(key);
    combined.add(first);
    keyBytes.add(key);
    keyBytes.addBytes(BYTES_PER_KEY);
  }

  /**
   * A combined value may keep its size, or grow with each value as a list does. So keys are sampled
   * half by their number and half by their values, and no hot key is missed.
   */
  private long weighCombined() {
    double perKey = SAMPLES / 2.0 / size();
    double perValue = SAMPLES / 2.0 / values;
    double due = 0.5;
    double bytes = 0;
    for (int number = 0; number < size(); number++) {
      double chance = Math.min(1, perKey + perValue * counts[number]);
      due += chance;
      if (due >= 1) {
        due--;
        bytes += Sizes.ofOne(combined.get(number)) / chance;
      }
    }
    return (long) bytes;
  }
}
