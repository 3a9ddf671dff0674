package dev.kindling.engine.sql.physical;

/** An operator at which a stage ends. Equal ones run only once. */
public sealed interface Exchange extends Operator permits ShuffleExec, BroadcastExec {
  /** Whether the planner put it in for the sake of the operator above. */
  boolean isRequired();
}
