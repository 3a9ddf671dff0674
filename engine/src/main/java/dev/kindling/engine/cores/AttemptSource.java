package dev.kindling.engine.cores;

import dev.kindling.engine.storage.Executor;
import org.jspecify.annotations.Nullable;

/** Offers work to cores. The pool calls it under its lock. */
public interface AttemptSource {
  boolean hasWaiting();

  /** An attempt that may run on this executor now, if there is one. */
  @Nullable Attempt next(Executor executor);
}
