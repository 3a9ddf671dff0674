package dev.kindling.spark.api.java.function;

import java.io.Serializable;
import java.util.Iterator;

/** Gives one result for the values of a key. */
@FunctionalInterface
public interface MapGroupsFunction<K, V, R> extends Serializable {
  R call(K key, Iterator<V> values) throws Exception;
}
