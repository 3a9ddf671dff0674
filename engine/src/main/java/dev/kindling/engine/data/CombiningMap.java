package dev.kindling.engine.data;

import dev.kindling.spark.api.java.function.Function;
import dev.kindling.spark.api.java.function.Function2;
import dev.kindling.spark.scala.Tuple2;
import java.util.Iterator;

/** Folds the values of each key into one, and knows how many went into it. */
public final class CombiningMap<K, C> {
  private final KeyIndex<K> keys = new KeyIndex<>();
  private final Tallies<C> tallies = new Tallies<>();

  /**
   * Folds in all pairs: a key's first value by {@code create}, and each later one by {@code add}.
   */
  public <V> CombiningMap<K, C> addAll(
      Iterator<Tuple2<K, V>> pairs, Function<V, C> create, Function2<C, V, C> add)
      throws Exception {
    while (pairs.hasNext()) {
      Tuple2<K, V> pair = pairs.next();
      put(pair._1, pair._2, create, add);
    }
    return this;
  }

  public int size() {
    return keys.size();
  }

  /** The key that came in this place, with its combined value. */
  public Tuple2<K, C> pair(int number) {
    return new Tuple2<>(keys.key(number), tallies.get(number));
  }

  /** How many values the key in this place had. */
  public long count(int number) {
    return tallies.count(number);
  }

  public Iterator<Tuple2<K, C>> pairs() {
    return Records.numbered(size(), this::pair);
  }

  private <V> void put(K key, V value, Function<V, C> create, Function2<C, V, C> add)
      throws Exception {
    int number = keys.numberOf(key);
    if (tallies.countIsFirst(number)) {
      Refusal.ifArrayKey(key);
      tallies.set(number, create.call(value));
    } else {
      tallies.update(number, add, value);
    }
  }
}
