package dev.kindling.engine.data;

/** Counts the records out of one operator in one task, and stops them if the task is cancelled. */
public final class Meter {
  private static final int CHECK_MASK = 63;

  private final Runnable cancellationCheck;
  private long records;

  public Meter(Runnable cancellationCheck) {
    this.cancellationCheck = cancellationCheck;
  }

  public long records() {
    return records;
  }

  void add(int rows) {
    records += rows;
    cancellationCheck.run();
  }

  void tick() {
    if ((++records & CHECK_MASK) == 0) {
      cancellationCheck.run();
    }
  }
}
