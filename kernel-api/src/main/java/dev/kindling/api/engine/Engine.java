package dev.kindling.api.engine;

import dev.kindling.profile.event.StagePlan;
import java.util.List;
import java.util.Optional;

/** A running engine. Cells reach it through Spark's API; the kernel reaches it through this. */
public interface Engine extends AutoCloseable {
  /** The cluster's present shape. */
  ClusterShape shape();

  /** Replaces the executors. RDDs stay usable: what was cached or shuffled is computed again. */
  void reshape(ClusterShape shape);

  /** Fails every running job at once, and halts its tasks. */
  void cancelJobs();

  /** Whether the calling thread is running a task. Called often, so it must be cheap. */
  boolean inTask();

  /**
   * If the value is an RDD, the stages that an action on it would have, parents first and numbered
   * from 0. Runs no job.
   */
  Optional<List<StagePlan>> plan(Object value);

  /** Runs a small job of its own, with no events, so that the user's first one is quick. */
  void warmUp();

  @Override
  void close();
}
