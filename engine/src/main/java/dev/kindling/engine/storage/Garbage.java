package dev.kindling.engine.storage;

import java.lang.ref.Cleaner;
import java.util.concurrent.atomic.AtomicLong;

/** Learns when RDDs become unreachable, so that what executors hold for them can go. */
public final class Garbage {
  private static final Cleaner CLEANER = Cleaner.create();
  private static final long COLLECT_AFTER_BYTES = Runtime.getRuntime().maxMemory() / 8;
  private static final AtomicLong BYTES_KEPT = new AtomicLong();

  private Garbage() {}

  /** Runs the step once the owner is unreachable. The step must not refer to it. */
  public static Cleaner.Cleanable afterUse(Object owner, Runnable step) {
    return CLEANER.register(owner, step);
  }

  static void noteKept(long bytes) {
    BYTES_KEPT.addAndGet(bytes);
  }

  /**
   * A large heap is seldom collected, and writing dead shuffles to disk would take far longer. So
   * it is collected ahead of that, if much has been kept since the last time.
   */
  static boolean collectIfDue() {
    boolean due =
        BYTES_KEPT.getAndUpdate(kept -> kept < COLLECT_AFTER_BYTES ? kept : 0)
            >= COLLECT_AFTER_BYTES;
    if (due) {
      System.gc();
    }
    return due;
  }
}
