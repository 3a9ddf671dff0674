package dev.kindling.spark.api.java.function;

import java.io.Serializable;

/** Does something with each of a Dataset's values. */
@FunctionalInterface
public interface ForeachFunction<T> extends Serializable {
  void call(T value) throws Exception;
}
