package dev.kindling.spark.api.java.function;

import java.io.Serializable;
import java.util.Iterator;

/** Gives any number of results for one value. */
@FunctionalInterface
public interface FlatMapFunction<T, R> extends Serializable {
  Iterator<R> call(T value) throws Exception;
}
