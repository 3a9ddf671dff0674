package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.plan.Evaluator;
import dev.kindling.engine.sql.plan.Operation;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.LongVector;
import dev.kindling.engine.sql.vector.Vector;
import java.util.Arrays;

/**
 * AND or OR. The right side is computed only for the rows that the left leaves open.
 *
 * @param decisive the truth value that decides alone: 0 for AND, 1 for OR
 */
record Connective(long decisive, Evaluator left, Evaluator right) implements Evaluator {
  static Operation.Kernel decidedBy(boolean truth) {
    return (call, compiler) ->
        new Connective(
            truth ? 1 : 0, compiler.compile(call.argument(0)), compiler.compile(call.argument(1)));
  }

  @Override
  public Vector evaluate(Batch batch) {
    var first = (LongVector) left.evaluate(batch);
    long[] truths = first.values().clone();
    var open = new int[truths.length];
    int count = 0;
    for (int row = 0; row < truths.length; row++) {
      open[count] = row;
      count += truths[row] != decisive || first.isNull(row) ? 1 : 0;
    }
    if (count == 0) {
      return first;
    }
    var second = (LongVector) right.evaluate(Patchwork.rowsOf(batch, Arrays.copyOf(open, count)));
    boolean[] nulls =
        first.nulls() == null && second.nulls() == null ? null : new boolean[truths.length];
    for (int i = 0; i < count; i++) {
      int row = open[i];
      truths[row] = second.values()[i];
      if (nulls != null) {
        nulls[row] = second.isNull(i) || (first.isNull(row) && truths[row] != decisive);
      }
    }
    return new LongVector(Atomic.BOOLEAN, truths, nulls);
  }

  @Override
  public int[] select(Batch batch) {
    if (decisive == 1) {
      return Evaluator.super.select(batch);
    }
    int[] passed = left.select(batch);
    return passed.length == 0
        ? passed
        : Patchwork.pick(passed, right.select(Patchwork.rowsOf(batch, passed)));
  }
}
