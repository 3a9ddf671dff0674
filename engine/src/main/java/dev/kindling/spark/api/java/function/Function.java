package dev.kindling.spark.api.java.function;

import java.io.Serializable;

/** Gives one result for one value. */
@FunctionalInterface
public interface Function<T, R> extends Serializable {
  R call(T value) throws Exception;
}
