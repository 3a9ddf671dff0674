package dev.kindling.kernel.export.bind;

/** Where a job keeps a cell variable. */
public enum Storage {
  /** A local variable of {@code main}. Methods and classes are given its value. */
  LOCAL,
  /** A static final field, whose literal value every JVM computes alike. */
  CONSTANT,
  /** A static field, for what the driver's methods or functions change. No task ever reads it. */
  FIELD
}
