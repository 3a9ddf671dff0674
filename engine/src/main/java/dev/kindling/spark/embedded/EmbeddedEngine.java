package dev.kindling.spark.embedded;

import dev.kindling.api.engine.ClusterShape;
import dev.kindling.api.engine.Engine;
import dev.kindling.engine.cores.CoreThread;
import dev.kindling.engine.scheduler.Cluster;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.spark.ActiveCluster;
import dev.kindling.spark.api.java.JavaRDDLike;
import dev.kindling.spark.rdd.RDD;
import java.util.List;
import java.util.Optional;

/** A cluster, as a kernel sees it. */
record EmbeddedEngine(Cluster cluster) implements Engine {
  @Override
  public ClusterShape shape() {
    return cluster.shape();
  }

  @Override
  public void reshape(ClusterShape shape) {
    cluster.reshape(shape);
  }

  @Override
  public void cancelJobs() {
    cluster.cancelJobs();
  }

  @Override
  public boolean inTask() {
    return Thread.currentThread() instanceof CoreThread;
  }

  @Override
  public Optional<List<StagePlan>> plan(Object value) {
    return switch (value) {
      case JavaRDDLike<?, ?> wrapper -> plan(wrapper.rdd());
      case RDD<?> rdd -> Optional.of(Cluster.plan(rdd.lineage()));
      case null, default -> Optional.empty();
    };
  }

  @Override
  public void warmUp() {
    WarmUp.run();
  }

  @Override
  public void close() {
    ActiveCluster.stop(cluster);
  }
}
