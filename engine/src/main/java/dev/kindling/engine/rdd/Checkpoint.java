package dev.kindling.engine.rdd;

import java.util.Optional;

/** A way to save an RDD, so that its lineage is no longer needed. */
public interface Checkpoint<T> {
  /**
   * Runs what jobs it takes, as part of the action, and gives the RDD that reads what was saved.
   */
  Rdd<T> save(Rdd<T> rdd, Call action);

  /** Where it saves the RDD, if in files. */
  Optional<String> location(Rdd<T> rdd);
}
