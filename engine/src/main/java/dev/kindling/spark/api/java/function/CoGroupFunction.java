package dev.kindling.spark.api.java.function;

import java.io.Serializable;
import java.util.Iterator;

/** Gives any number of results for the values that two Datasets have for a key. */
@FunctionalInterface
public interface CoGroupFunction<K, V1, V2, R> extends Serializable {
  Iterator<R> call(K key, Iterator<V1> left, Iterator<V2> right) throws Exception;
}
