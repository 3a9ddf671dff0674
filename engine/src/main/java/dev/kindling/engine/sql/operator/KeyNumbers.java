package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.vector.Batch;
import java.util.ArrayList;
import java.util.List;

/**
 * Numbers distinct keys from 0, as they first appear. Each column is numbered by itself, and then
 * each pair of the number so far and the next column's.
 */
final class KeyNumbers {
  private final List<ValueIndex> columns = new ArrayList<>();
  private final List<LongIndex> pairs = new ArrayList<>();

  /** There must be at least one column. */
  KeyNumbers(List<? extends Expr> keys) {
    keys.forEach(key -> columns.add(ValueIndex.of(key.type())));
    keys.stream().skip(1).forEach(_ -> pairs.add(new LongIndex()));
  }

  int[] add(Batch keys) {
    return idsOf(keys, true);
  }

  /** Negative for a key that it does not have. Threads may call it at once. */
  int[] find(Batch keys) {
    return idsOf(keys, false);
  }

  int size() {
    return (pairs.isEmpty() ? columns.getFirst() : pairs.getLast()).size();
  }

  long bytes() {
    long bytes = 0;
    for (ValueIndex index : Trees.concat(columns, pairs)) {
      bytes += index.bytes();
    }
    return bytes;
  }

  private int[] idsOf(Batch keys, boolean insert) {
    int[] ids = columns.getFirst().idsOf(keys.column(0), insert);
    for (int column = 1; column < columns.size(); column++) {
      int[] next = columns.get(column).idsOf(keys.column(column), insert);
      var both = new long[ids.length];
      for (int row = 0; row < both.length; row++) {
        both[row] = ((long) ids[row] << Integer.SIZE) | Integer.toUnsignedLong(next[row]);
      }
      ids = pairs.get(column - 1).idsOf(both, null, insert);
    }
    return ids;
  }
}
