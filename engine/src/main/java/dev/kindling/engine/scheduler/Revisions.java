package dev.kindling.engine.scheduler;

import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Graphs;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * Keeps results whole when lost shuffle output comes out differently the second time, as it does
 * after a random salt, or ahead of a {@code repartition} whose input has no fixed order. Data made
 * from the old output must then never meet data made from the new, so all of the former is dropped.
 * The scheduler's lock guards it.
 */
final class Revisions {
  private final Machines machines;
  private final Set<JobRun> jobs;
  private final Map<Shuffle<?>, Long> changedAt = new WeakHashMap<>();

  /** For RDDs and shuffles, the latest change that their stored data takes into account. */
  private final Map<Object, Long> storedAt = new WeakHashMap<>();

  private long latest;

  Revisions(Machines machines, Set<JobRun> runningJobs) {
    this.machines = machines;
    this.jobs = runningJobs;
  }

  void changed(Shuffle<?> shuffle) {
    changedAt.put(shuffle, ++latest);
    for (JobRun job : jobs) {
      Map<Rdd<?>, Long> revisions = revisionsBehind(job.rdd());
      job.rollBack(rdd -> revisions.getOrDefault(rdd, 0L) == latest);
    }
    jobs.forEach(job -> dropOutdated(job.rdd()));
  }

  long of(Rdd<?> rdd) {
    return changedAt.isEmpty() ? 0 : revisionsBehind(rdd).getOrDefault(rdd, 0L);
  }

  /** Drops what is cached or shuffled in the lineage, and was made from output that has changed. */
  void dropOutdated(Rdd<?> root) {
    if (changedAt.isEmpty()) {
      return;
    }
    Map<Rdd<?>, Long> revisions = revisionsBehind(root);
    revisions.forEach(
        (rdd, revision) -> {
          if (catchUp(rdd, revision)) {
            machines.cache().dropRdd(rdd.id());
          }
          for (Dependency input : rdd.inputs()) {
            if (input instanceof Shuffle<?> shuffle
                && catchUp(shuffle, revisions.getOrDefault(shuffle.parent(), 0L))) {
              machines.executors().forEach(executor -> executor.discard(shuffle.outputs()));
            }
          }
        });
  }

  private boolean catchUp(Object stored, long revision) {
    boolean behind = revision > storedAt.getOrDefault(stored, 0L);
    if (behind) {
      storedAt.put(stored, revision);
    }
    return behind;
  }

  /** For each RDD of the lineage, the latest change to anything that it is made from. */
  private Map<Rdd<?>, Long> revisionsBehind(Rdd<?> root) {
    Map<Rdd<?>, Long> revisions = new HashMap<>();
    for (Rdd<?> rdd : Graphs.<Rdd<?>>parentsFirst(root, Rdd::parents)) {
      long revision = 0;
      for (Dependency input : rdd.inputs()) {
        revision = Math.max(revision, revisions.getOrDefault(input.parent(), 0L));
        if (input instanceof Shuffle<?> shuffle) {
          revision = Math.max(revision, changedAt.getOrDefault(shuffle, 0L));
        }
      }
      revisions.put(rdd, revision);
    }
    return revisions;
  }
}
