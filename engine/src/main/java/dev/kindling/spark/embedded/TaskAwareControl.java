package dev.kindling.spark.embedded;

import dev.kindling.api.engine.ClusterControl;
import dev.kindling.engine.rdd.StandIn;
import dev.kindling.engine.scheduler.Cluster;

/** Causes faults, except for a function that is only being run again to follow a record. */
record TaskAwareControl(Cluster cluster) implements ClusterControl {
  private static final int NO_EXECUTOR = -1;

  @Override
  public void kill(int executor) {
    if (StandIn.current() == null) {
      cluster.kill(executor);
    }
  }

  @Override
  public void slow(int executor, double factor) {
    if (StandIn.current() == null) {
      cluster.slow(executor, factor);
    }
  }

  @Override
  public int add() {
    return StandIn.current() == null ? cluster.add() : NO_EXECUTOR;
  }
}
