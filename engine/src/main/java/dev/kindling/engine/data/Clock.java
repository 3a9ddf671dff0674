package dev.kindling.engine.data;

/** The time of events. It never goes back. */
public final class Clock {
  private static final long START_MICROS = System.currentTimeMillis() * 1000;
  private static final long START_NANOS = System.nanoTime();

  private Clock() {}

  /** Microseconds since the epoch. */
  public static long now() {
    return START_MICROS + (System.nanoTime() - START_NANOS) / 1000;
  }
}
