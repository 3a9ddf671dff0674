package dev.kindling.spark.api.java.function;

import java.io.Serializable;
import java.util.Iterator;

/** Does something with each of a Dataset's partitions. */
@FunctionalInterface
public interface ForeachPartitionFunction<T> extends Serializable {
  void call(Iterator<T> values) throws Exception;
}
