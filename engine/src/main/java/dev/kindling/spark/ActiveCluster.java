package dev.kindling.spark;

import dev.kindling.api.engine.EngineHost;
import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.scheduler.Cluster;
import dev.kindling.engine.scheduler.SilentHost;
import dev.kindling.spark.embedded.QueryFeed;
import dev.kindling.spark.embedded.sql.Errors;
import org.jspecify.annotations.Nullable;

/** The cluster that every context in this JVM runs on. Not part of Spark's API. */
public final class ActiveCluster {
  private static volatile @Nullable Cluster shared;

  private ActiveCluster() {}

  /**
   * Starts a cluster that reports to the host, and makes it the one that contexts use from now on.
   */
  public static synchronized Cluster start(EngineHost host) {
    Cluster started = new Cluster(new ClusterHost(host), new Errors());
    shared = started;
    return started;
  }

  /** Shuts a cluster down. If contexts used it, they start a new one when they need it. */
  public static synchronized void stop(Cluster cluster) {
    if (cluster.equals(shared)) {
      shared = null;
    }
    cluster.close();
  }

  /** Throws in a task, where no RDD or context can be used. */
  public static void requireDriver() {
    if (Cluster.currentTask() != null) {
      throw Unchecked.rethrow(
          new SparkException(
              "An RDD or a context was used inside a task, but they exist only on the driver. "
                  + "Join the two RDDs, or collect the small one first and use its records."));
    }
  }

  /** What reports the plans of its queries. */
  public static QueryFeed queries() {
    return ((ClusterHost) get().host()).queries();
  }

  static Cluster get() {
    Cluster current = shared;
    return current != null ? current : startWithoutKernel();
  }

  private static synchronized Cluster startWithoutKernel() {
    return shared != null ? shared : start(new SilentHost());
  }
}
