package dev.kindling.engine.sql.plan;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.vector.Batch;

/** Rows that come from outside a plan: an RDD, a table, a cache. */
public interface Source {
  /** The size of what nothing is known about. */
  long UNKNOWN_SIZE = Long.MAX_VALUE;

  /** Its name in a logical plan, such as {@code LogicalRDD}. */
  String logicalName();

  /** Its operator's name, such as {@code Scan ExistingRDD}. */
  String physicalName();

  /** Of all its columns. */
  long sizeInBytes();

  int columnCount();

  /** Its rows, with these of its columns. */
  Rdd<Batch> read(Call call, int[] columns);
}
