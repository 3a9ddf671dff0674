package dev.kindling.spark.api.java.function;

import java.io.Serializable;

/** Tells which of a Dataset's values to keep. */
@FunctionalInterface
public interface FilterFunction<T> extends Serializable {
  boolean call(T value) throws Exception;
}
