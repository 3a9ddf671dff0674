package dev.kindling.kernel.export.bind;

/** Where a job keeps a cell variable. */
public enum Storage {
  /** A local variable of {@code main}. Methods and classes are given its value. */
  LOCAL,
  /**
   * A static field, whose literal value every JVM computes alike. It is not final: that would make
   * it a compile-time constant, which changes what {@code ?:}, {@code ==} and {@code while} mean.
   */
  LITERAL,
  /** A static field, for what the driver's methods or functions change. No task ever reads it. */
  FIELD
}
