package dev.kindling.spark.api.java.function;

import java.io.Serializable;

/** Gives a result from nothing. */
@FunctionalInterface
public interface Function0<R> extends Serializable {
  R call() throws Exception;
}
