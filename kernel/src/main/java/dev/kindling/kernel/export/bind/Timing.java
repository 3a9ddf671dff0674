package dev.kindling.kernel.export.bind;

/** When and where code runs, seen from the statement that holds it. */
public enum Timing {
  /** As the statement runs. */
  NOW,
  /** In a function that the driver is done with when the statement ends. */
  EAGER,
  /**
   * In a function that never leaves the driver, and sees variables as they are when it is called.
   */
  KEPT,
  /** In a function that is handed to Spark, and keeps the values that it was made with. */
  TASK,
  /** In a function or object that may be either of the last two. */
  UNKNOWN;

  /** The timing of code that has this other timing within code of this one. */
  Timing then(Timing inner) {
    return switch (this) {
      case NOW -> inner;
      case EAGER -> inner == NOW ? EAGER : inner;
      case KEPT -> inner == TASK || inner == UNKNOWN ? UNKNOWN : KEPT;
      case TASK, UNKNOWN -> this;
    };
  }

  /** Whether it may see what later statements assign. */
  boolean lingers() {
    return this == KEPT || this == UNKNOWN;
  }

  boolean mayLeaveTheDriver() {
    return this == TASK || this == UNKNOWN;
  }
}
