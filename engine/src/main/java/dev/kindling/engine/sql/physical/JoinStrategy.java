package dev.kindling.engine.sql.physical;

import dev.kindling.engine.sql.plan.JoinType;

/** Spark's five ways to join. */
public enum JoinStrategy {
  BROADCAST_HASH("BroadcastHashJoin"),
  SHUFFLED_HASH("ShuffledHashJoin"),
  SORT_MERGE("SortMergeJoin"),
  NESTED_LOOP("BroadcastNestedLoopJoin"),
  CARTESIAN("CartesianProduct");

  private final String operatorName;

  JoinStrategy(String operatorName) {
    this.operatorName = operatorName;
  }

  public String operatorName() {
    return operatorName;
  }

  public boolean broadcasts() {
    return this == BROADCAST_HASH || this == NESTED_LOOP;
  }

  public boolean shuffles() {
    return this == SHUFFLED_HASH || this == SORT_MERGE;
  }

  /** Whether a join that broadcasts this side needs only one pass over the other. */
  public static boolean canBroadcast(JoinType type, boolean left) {
    return left ? type.isInner() || type == JoinType.RIGHT : !type.keepsUnmatchedRight();
  }
}
