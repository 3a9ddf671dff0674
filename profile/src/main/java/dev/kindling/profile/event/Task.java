package dev.kindling.profile.event;

/** One ended attempt to compute one partition of a stage. */
public record Task(
    int partition, Slot slot, long start, long end, Outcome outcome, TaskMetrics metrics) {
  /** How long it held its core, in microseconds. */
  public long duration() {
    return end - start;
  }
}
