package dev.kindling.spark.scala.collection;

import dev.kindling.spark.scala.Option;
import dev.kindling.spark.scala.Tuple2;
import java.util.NoSuchElementException;

/** A map column, as a row or a user's function has it. */
public interface Map<K, V> extends Iterable<Tuple2<K, V>> {
  Option<V> get(K key);

  Iterable<K> keys();

  Iterable<V> values();

  default boolean contains(K key) {
    return get(key).isDefined();
  }

  default V apply(K key) {
    if (!contains(key)) {
      throw new NoSuchElementException("key not found: " + key);
    }
    return get(key).get();
  }
}
