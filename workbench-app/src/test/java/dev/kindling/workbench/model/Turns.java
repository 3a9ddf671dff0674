package dev.kindling.workbench.model;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Stands in for the UI thread: its tasks run when the test lets them. */
final class Turns implements Executor {
  private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();

  @Override
  public void execute(Runnable task) {
    tasks.add(task);
  }

  void runWaiting() throws InterruptedException {
    runUntil(tasks::isEmpty);
  }

  void runUntil(BooleanSupplier done) throws InterruptedException {
    while (!done.getAsBoolean()) {
      requireNonNull(tasks.poll(60, TimeUnit.SECONDS), "Nothing more happened").run();
    }
  }
}
