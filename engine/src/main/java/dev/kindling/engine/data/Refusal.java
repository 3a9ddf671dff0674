package dev.kindling.engine.data;

import org.jspecify.annotations.Nullable;

/** The engine's own reason to fail a task. The user sees it as a {@code SparkException}. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Refusal(String reason) {
    super(reason);
  }

  /** Refuses an array, for a key that is about to be hashed. */
  public static void ifArrayKey(@Nullable Object key) {
    if (key != null && key.getClass().isArray()) {
      throw new Refusal(
          "Cannot use array keys ("
              + key.getClass().getSimpleName()
              + "): arrays with equal contents are not equal. Use a List, a tuple or a record.");
    }
  }
}
