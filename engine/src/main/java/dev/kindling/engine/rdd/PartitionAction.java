package dev.kindling.engine.rdd;

import java.io.Serializable;
import java.util.Iterator;
import java.util.List;

/** What a job does with each partition: it gives the records that go back to the driver. */
@FunctionalInterface
public interface PartitionAction<T, R> extends Serializable {
  List<R> apply(Iterator<T> records, TaskScope task) throws Exception;
}
