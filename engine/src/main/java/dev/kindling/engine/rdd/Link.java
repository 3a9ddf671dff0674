package dev.kindling.engine.rdd;

import static java.util.Objects.requireNonNull;

import java.lang.ref.WeakReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An RDD's hold on what it is made from. A checkpoint loosens it: jobs that are running still find
 * it, and after them it is garbage.
 */
public final class Link<T> {
  private volatile Supplier<@Nullable T> target;

  Link(T held) {
    target = () -> held;
  }

  public T get() {
    return requireNonNull(target.get(), "The lineage was cut by a checkpoint");
  }

  void loosen() {
    target = new WeakReference<>(target.get())::get;
  }
}
