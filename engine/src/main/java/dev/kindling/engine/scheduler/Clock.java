package dev.kindling.engine.scheduler;

/** The time of events. It never goes back. */
final class Clock {
  private static final long START_MICROS = System.currentTimeMillis() * 1000;
  private static final long START_NANOS = System.nanoTime();

  private Clock() {}

  /** Microseconds since the epoch. */
  static long now() {
    return START_MICROS + (System.nanoTime() - START_NANOS) / 1000;
  }
}
