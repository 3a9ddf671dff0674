package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.LongVector;
import dev.kindling.engine.sql.vector.Vector;
import java.util.Arrays;

/** Computes an expression for whole batches, on one thread. */
@FunctionalInterface
public interface Evaluator {
  /** One value for each of the batch's rows. */
  Vector evaluate(Batch batch);

  /** The rows for which a condition is true, in order. */
  default int[] select(Batch batch) {
    var truths = (LongVector) evaluate(batch);
    long[] values = truths.values();
    var rows = new int[values.length];
    int count = 0;
    for (int row = 0; row < values.length; row++) {
      rows[count] = row;
      count += values[row] != 0 && !truths.isNull(row) ? 1 : 0;
    }
    return Arrays.copyOf(rows, count);
  }
}
