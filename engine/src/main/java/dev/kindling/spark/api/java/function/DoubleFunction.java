package dev.kindling.spark.api.java.function;

import java.io.Serializable;

/** Gives a number for a value. */
@FunctionalInterface
public interface DoubleFunction<T> extends Serializable {
  double call(T value) throws Exception;
}
