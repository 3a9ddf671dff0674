package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a join computes. One side, the build side, is held; the other probes it.
 *
 * @param condition what a pair must meet apart from its keys
 * @param nullAware whether it is NOT IN, for which a null key may match anything
 */
public record JoinSpec(
    JoinType type, List<JoinKey> keys, Expr condition, boolean buildLeft, boolean nullAware) {

  public JoinSpec building(boolean left) {
    return new JoinSpec(type, keys, condition, left, nullAware);
  }

  /** The same join, with the side held that a merge holds. */
  public JoinSpec forMerge() {
    return building(type == JoinType.RIGHT);
  }

  public List<Expr> keysOf(boolean left) {
    return keys.stream().map(key -> left ? key.left() : key.right()).toList();
  }

  /** Whether some build rows are given only once all probes are known. */
  public boolean tracksBuild() {
    return buildLeft ? !type.isInner() && type != JoinType.RIGHT : type.keepsUnmatchedRight();
  }

  boolean keepsUnmatchedProbes() {
    return buildLeft ? type.keepsUnmatchedRight() : type.keepsUnmatchedLeft();
  }

  /** Marks the rows that a null key keeps from matching. */
  boolean @Nullable [] unmatchable(Batch keyRows) {
    boolean[] marks = null;
    for (int i = 0; i < keys.size(); i++) {
      if (!keys.get(i).nullSafe()) {
        marks = Nulls.either(marks, SortKey.nullsOf(keyRows.column(i)));
      }
    }
    return marks;
  }
}
