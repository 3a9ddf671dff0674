package dev.kindling.engine.rdd;

import java.io.Serializable;
import java.util.Iterator;

/** Makes one partition's records from those of its parent. */
@FunctionalInterface
public interface PartitionFunction<T, R> extends Serializable {
  Iterator<R> apply(Iterator<T> records, int partition) throws Exception;
}
