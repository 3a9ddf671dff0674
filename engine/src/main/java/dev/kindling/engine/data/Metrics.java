package dev.kindling.engine.data;

/** Whether the engine measures what only its pictures need. */
public final class Metrics {
  /** The benchmarks turn it off, to learn what measuring costs. */
  public static final boolean ON = !Boolean.getBoolean("kindling.benchmark.noMetrics");

  private Metrics() {}
}
