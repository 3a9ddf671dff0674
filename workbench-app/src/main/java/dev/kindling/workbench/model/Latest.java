package dev.kindling.workbench.model;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands values to the UI thread. One that is overtaken before its turn is dropped. */
final class Latest<T> implements Consumer<T> {
  private final AtomicReference<@Nullable T> waiting = new AtomicReference<>();
  private final Executor ui;
  private final Consumer<T> receiver;

  Latest(Executor ui, Consumer<T> receiver) {
    this.ui = ui;
    this.receiver = receiver;
  }

  @Override
  public void accept(T value) {
    if (waiting.getAndSet(value) == null) {
      ui.execute(() -> receiver.accept(requireNonNull(waiting.getAndSet(null))));
    }
  }
}
