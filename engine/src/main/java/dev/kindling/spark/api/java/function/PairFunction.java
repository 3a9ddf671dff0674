package dev.kindling.spark.api.java.function;

import dev.kindling.spark.scala.Tuple2;
import java.io.Serializable;

/** Gives one key and value for one record. */
@FunctionalInterface
public interface PairFunction<T, K, V> extends Serializable {
  Tuple2<K, V> call(T value) throws Exception;
}
