package dev.kindling.profile.model;

import dev.kindling.profile.event.Event;
import java.util.List;

/**
 * The cluster as a job found it, and what happened to it while the job ran.
 *
 * @param before of a large cluster or cache, only the executors and RDDs that the job touched
 * @param changes those of executors and blocks in their order, and then samples of memory
 */
public record ClusterHistory(ClusterState before, List<Event.OfExecutor> changes) {
  public static final ClusterHistory NONE = new ClusterHistory(ClusterState.EMPTY, List.of());
}
