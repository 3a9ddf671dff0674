package dev.kindling.spark.api.java.function;

import dev.kindling.spark.scala.Tuple2;
import java.io.Serializable;
import java.util.Iterator;

/** Gives any number of keys and values for one record. */
@FunctionalInterface
public interface PairFlatMapFunction<T, K, V> extends Serializable {
  Iterator<Tuple2<K, V>> call(T value) throws Exception;
}
