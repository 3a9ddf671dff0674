package dev.kindling.engine.cores;

import dev.kindling.profile.event.Slot;

/**
 * Work for one core. After {@link #start} comes exactly one of {@link #finish} and {@link
 * #abandon}. The pool calls those three under its lock, so they must be quick and run none of the
 * user's code.
 */
public interface Attempt {
  void start(Slot slot);

  /** Does the work on the core's thread, and throws nothing. */
  void run();

  void finish();

  /** The core has been taken away, though {@link #run} may go on for a while, or for ever. */
  void abandon();
}
