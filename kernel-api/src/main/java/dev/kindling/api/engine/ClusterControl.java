package dev.kindling.api.engine;

/**
 * Makes faults happen. It may be called from any thread, also in mid-job and from inside a task. A
 * bad argument is an {@link IllegalArgumentException} whose message is meant for the user.
 */
public interface ClusterControl {
  /** Ends an executor at once, with its running tasks, cached blocks and shuffle output. */
  void kill(int executor);

  /** Makes an executor's tasks take this many times as long; 1 is normal again. */
  void slow(int executor, double factor);

  /** Starts one more executor, and gives its id. */
  int add();
}
