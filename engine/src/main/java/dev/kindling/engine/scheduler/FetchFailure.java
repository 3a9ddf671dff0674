package dev.kindling.engine.scheduler;

/** A task needs shuffle output that is gone. Its stage waits until that has been computed again. */
final class FetchFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  FetchFailure() {
    super("Fetch failed: shuffle output that this task reads was lost", null, false, false);
  }
}
