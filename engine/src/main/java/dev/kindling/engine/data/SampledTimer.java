package dev.kindling.engine.data;

/** Adds up the time of a step that is too short and too frequent to be timed each time. */
public final class SampledTimer {
  private static final int ALWAYS_TIMED = 8;
  private static final int GAP = 256;

  /** A longer sample was interrupted by the system, and cannot stand for its neighbours. */
  private static final long MAX_TYPICAL_NANOS = 20_000;

  private static final long NOT_TIMED = 0;

  private final Stride stride = new Stride();
  private int samples;
  private long clockCost;
  private long nanos;

  /** Gives what to pass to {@link #stop} after the step. */
  public long start() {
    if (!Metrics.ON || !stride.picks()) {
      return NOT_TIMED;
    }
    long before = System.nanoTime();
    long now = System.nanoTime();
    clockCost = now - before;
    return now;
  }

  public void stop(long started) {
    if (started != NOT_TIMED) {
      long took = System.nanoTime() - started;
      long typical = Math.clamp(took - clockCost, -clockCost, MAX_TYPICAL_NANOS);
      nanos += took + Math.max(-MAX_TYPICAL_NANOS, typical) * (stride.weight() - 1);
      stride.skipAbout(++samples < ALWAYS_TIMED ? 1 : GAP);
    }
  }

  /** Adds a step that began at this {@link System#nanoTime} and ends now. */
  public void addSince(long started) {
    nanos += System.nanoTime() - started;
  }

  public long nanos() {
    return nanos;
  }

  public long micros() {
    return Math.max(0, nanos / 1000);
  }
}
