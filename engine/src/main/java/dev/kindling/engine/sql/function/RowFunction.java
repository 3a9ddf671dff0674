package dev.kindling.engine.sql.function;

import org.jspecify.annotations.Nullable;

/** Computes one row's result. */
@FunctionalInterface
interface RowFunction {
  /** Boxed as {@link SqlType} says, though an {@code Integer} may stand for a {@code Long}. */
  @Nullable Object apply(Args args);
}
