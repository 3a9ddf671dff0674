package dev.kindling.engine.cores;

import dev.kindling.engine.storage.Executor;
import dev.kindling.profile.event.Slot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Hands attempts to the executors' cores, first come first served. */
public final class CorePool {
  private final List<Core> cores = new ArrayList<>();
  private final Deque<Attempt> waiting = new ArrayDeque<>();
  private boolean closed;

  /** Lists the cores so that a few attempts spread over all executors. Starts no thread yet. */
  public CorePool(List<Executor> executors) {
    for (Executor executor : executors) {
      for (int core = 0; core < executor.info().cores(); core++) {
        cores.add(new Core(executor, new Slot(executor.info().id(), core)));
      }
    }
    cores.sort(Comparator.comparingInt(core -> core.slot.core()));
  }

  public synchronized void submit(List<? extends Attempt> attempts) {
    if (!closed) {
      waiting.addAll(attempts);
      fillIdleCores();
    }
  }

  /**
   * Drops the matching attempts. The cores of running ones get new threads, and are free at once.
   */
  public synchronized void cancel(Predicate<Attempt> doomed) {
    waiting.removeIf(doomed);
    for (Core core : cores) {
      if (core.running != null && doomed.test(core.running)) {
        core.vacate();
      }
    }
    fillIdleCores();
  }

  public synchronized void close() {
    closed = true;
    waiting.clear();
    cores.forEach(Core::vacate);
  }

  private void fillIdleCores() {
    for (Core core : cores) {
      if (core.running == null && !waiting.isEmpty()) {
        core.takeNext();
      }
    }
  }

  /** Guarded by the pool's lock. */
  private final class Core {
    final Executor executor;
    final Slot slot;
    @Nullable CoreThread thread;
    @Nullable Attempt running;

    Core(Executor executor, Slot slot) {
      this.executor = executor;
      this.slot = slot;
    }

    void takeNext() {
      if (thread == null) {
        thread = new CoreThread(slot, this::done);
        thread.start();
      }
      running = waiting.poll();
      if (running != null) {
        running.start(slot, executor);
      }
      thread.hand(running);
    }

    void done(CoreThread caller) {
      synchronized (CorePool.this) {
        if (caller.equals(thread) && running != null) {
          running.finish();
          takeNext();
        }
      }
    }

    void vacate() {
      if (running != null) {
        running.abandon();
        running = null;
      }
      if (thread != null) {
        thread.retire();
        thread = null;
      }
    }
  }
}
