package dev.kindling.spark.api.java.function;

import java.io.Serializable;
import java.util.Iterator;

/** Gives any count of numbers for one value. */
@FunctionalInterface
public interface DoubleFlatMapFunction<T> extends Serializable {
  Iterator<Double> call(T value) throws Exception;
}
