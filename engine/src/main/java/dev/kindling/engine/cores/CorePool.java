package dev.kindling.engine.cores;

import dev.kindling.engine.storage.Executor;
import dev.kindling.profile.event.Slot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hands attempts to the executors' cores, from the oldest source that has one. Its lock is the
 * scheduler's: it guards all that attempts and sources change when the pool calls them.
 */
public final class CorePool {
  private final List<Core> cores = new ArrayList<>();
  private final Set<AttemptSource> sources = new LinkedHashSet<>();
  private volatile @Nullable Throwable breakdown;

  /**
   * The latest error in the scheduler's own work on a core's thread, such as a full heap. An
   * attempt may then have been lost, so that no job that was running can be trusted to end.
   */
  public @Nullable Throwable breakdown() {
    return breakdown;
  }

  /** Lists the cores so that a few attempts spread over all executors. Starts no thread yet. */
  public synchronized void add(Executor executor) {
    for (int core = 0; core < executor.info().cores(); core++) {
      cores.add(new Core(executor, new Slot(executor.info().id(), core)));
    }
    cores.sort(Comparator.comparingInt(core -> core.slot.core()));
  }

  /** Takes the executor's cores away, and abandons what runs on them. */
  public synchronized void remove(Executor executor) {
    List<Core> gone = cores.stream().filter(core -> core.executor.equals(executor)).toList();
    cores.removeAll(gone);
    gone.forEach(Core::vacate);
  }

  public synchronized void open(AttemptSource source) {
    sources.add(source);
    fillIdleCores();
  }

  public synchronized void close(AttemptSource source) {
    sources.remove(source);
  }

  /** Abandons the attempts. Their cores get new threads, and can be filled at once. */
  public synchronized void cancel(Collection<? extends Attempt> doomed) {
    for (Core core : cores) {
      if (core.running != null && doomed.contains(core.running)) {
        core.vacate();
      }
    }
  }

  /** Asks the sources again, after something has changed for them. */
  public synchronized void fillIdleCores() {
    for (Core core : cores) {
      if (core.running == null && !core.takeNext() && !anyIsWaiting()) {
        return;
      }
    }
  }

  private boolean anyIsWaiting() {
    for (AttemptSource source : sources) {
      if (source.hasWaiting()) {
        return true;
      }
    }
    return false;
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

    boolean takeNext() {
      for (AttemptSource source : sources) {
        Attempt next = source.next(executor);
        if (next != null) {
          start(next);
          return true;
        }
      }
      return false;
    }

    void start(Attempt attempt) {
      if (thread == null) {
        thread = new CoreThread(slot, this::done, thrown -> breakdown = thrown);
        thread.start();
      }
      running = attempt;
      attempt.start(slot);
      thread.hand(attempt);
    }

    void done(CoreThread caller) {
      synchronized (CorePool.this) {
        Attempt ended = running;
        if (caller.equals(thread) && ended != null) {
          running = null;
          caller.hand(null);
          ended.finish();
          takeNext();
          fillIdleCores();
        }
      }
    }

    void vacate() {
      Attempt abandoned = running;
      running = null;
      if (abandoned != null) {
        abandoned.abandon();
      }
      if (thread != null) {
        thread.retire();
        thread = null;
      }
    }
  }
}
