package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.plan.Accumulator;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Vector;
import java.util.Arrays;

/**
 * An aggregate whose state is one value for each group, into which both rows and other states are
 * folded. It is null for a group without values.
 */
abstract class Fold implements Accumulator {
  private boolean[] empty = {};

  /** Makes room for so many groups. */
  abstract void resize(int capacity);

  abstract void fold(int[] groups, Vector values);

  abstract Vector values(int from, int to, boolean[] nulls);

  /** For each group, whether it has had no value. Folding clears the marks. */
  final boolean[] empty() {
    return empty;
  }

  @Override
  public final void ensureGroups(int count) {
    int before = empty.length;
    if (count > before) {
      empty = Arrays.copyOf(empty, Counts.capacity(before, count));
      Arrays.fill(empty, before, empty.length, true);
      resize(empty.length);
    }
  }

  @Override
  public final void add(int[] groups, Batch arguments) {
    fold(groups, arguments.column(0));
  }

  @Override
  public final void merge(int[] groups, Batch states) {
    fold(groups, states.column(0));
  }

  @Override
  public final Batch states(int from, int to) {
    return Batch.of(to - from, values(from, to, Arrays.copyOfRange(empty, from, to)));
  }

  @Override
  public Vector results(int from, int to) {
    return states(from, to).column(0);
  }

  @Override
  public long bytes() {
    return empty.length * (Long.BYTES + 1L);
  }
}
