package dev.kindling.spark.api.java.function;

import java.io.Serializable;

/** Does something with one value. */
@FunctionalInterface
public interface VoidFunction<T> extends Serializable {
  void call(T value) throws Exception;
}
