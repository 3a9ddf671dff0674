package dev.kindling.spark.api.java.function;

import java.io.Serializable;

/** Combines two of a Dataset's values into one. */
@FunctionalInterface
public interface ReduceFunction<T> extends Serializable {
  T call(T left, T right) throws Exception;
}
