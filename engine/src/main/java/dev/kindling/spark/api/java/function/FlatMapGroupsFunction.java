package dev.kindling.spark.api.java.function;

import java.io.Serializable;
import java.util.Iterator;

/** Gives any number of results for the values of a key. */
@FunctionalInterface
public interface FlatMapGroupsFunction<K, V, R> extends Serializable {
  Iterator<R> call(K key, Iterator<V> values) throws Exception;
}
