package dev.kindling.spark.api.java.function;

import java.io.Serializable;

/** Gives one result for each of a Dataset's values. */
@FunctionalInterface
public interface MapFunction<T, U> extends Serializable {
  U call(T value) throws Exception;
}
