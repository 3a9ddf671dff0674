package dev.kindling.spark.embedded;

import dev.kindling.api.engine.Baseline;
import dev.kindling.api.engine.ClusterControl;
import dev.kindling.api.engine.ClusterShape;
import dev.kindling.api.engine.Engine;
import dev.kindling.api.engine.EngineException;
import dev.kindling.api.engine.Follower;
import dev.kindling.api.engine.Frame;
import dev.kindling.api.engine.RddFacts;
import dev.kindling.api.engine.TaskThreads;
import dev.kindling.engine.cores.CoreThread;
import dev.kindling.engine.data.LiveSettings;
import dev.kindling.engine.data.Text;
import dev.kindling.engine.rdd.StandIn;
import dev.kindling.engine.scheduler.Cluster;
import dev.kindling.engine.trace.Collected;
import dev.kindling.engine.trace.Tracer;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.trail.Trail;
import dev.kindling.spark.ActiveCluster;
import dev.kindling.spark.Partitioners;
import dev.kindling.spark.api.java.JavaRDDLike;
import dev.kindling.spark.rdd.RDD;
import dev.kindling.spark.sql.Dataset;
import dev.kindling.spark.sql.SparkSession;
import dev.kindling.spark.storage.StorageLevel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.IntFunction;

/** A cluster, as a kernel sees it. */
record EmbeddedEngine(Cluster cluster, QueryFeed queries) implements Engine {
  @Override
  public Future<?> connect() {
    return CompletableFuture.completedFuture(cluster);
  }

  @Override
  public boolean isConnected() {
    return true;
  }

  /** Any number of contexts share the one cluster. */
  @Override
  public void disconnect() {}

  @Override
  public void makeWayForOwnContext() {}

  /** Contexts read the system properties whenever they need one. */
  @Override
  public boolean reconfigure(Set<String> properties) {
    try {
      Cluster.checkSettings(LiveSettings.systemProperties());
    } catch (IllegalArgumentException e) {
      throw new EngineException(String.valueOf(e.getMessage()), e);
    }
    cluster.scratch().sweep();
    return false;
  }

  @Override
  public void useJars(List<Path> jars) {}

  /** All other events are reported as they happen. */
  @Override
  public void awaitEvents() {
    queries.flush();
  }

  @Override
  public Optional<Frame> frame(Object value) {
    return value instanceof Dataset<?> dataset
        ? Optional.of(new EmbeddedFrame(dataset, queries))
        : Optional.empty();
  }

  @Override
  public Frame sql(String statement) {
    return new EmbeddedFrame(SparkSession.builder().getOrCreate().sql(statement), queries);
  }

  @Override
  public boolean needsHalting(Thread thread) {
    return false;
  }

  @Override
  public Optional<ClusterControl> control() {
    return Optional.of(new TaskAwareControl(cluster));
  }

  @Override
  public Optional<ClusterShape> shape() {
    return Optional.of(cluster.shape());
  }

  @Override
  public void reshape(ClusterShape shape) {
    cluster.reshape(shape);
    long most = Cluster.largestBudget(shape.executors());
    if (most < shape.memoryBytes()) {
      System.err.println(
          "Each executor gets only "
              + Text.bytes(most)
              + ", its part of the kernel's heap. KINDLING_KERNEL_OPTS=-Xmx8g sets the heap's"
              + " size.");
    }
  }

  @Override
  public Baseline baseline() {
    return new EmbeddedBaseline(cluster);
  }

  @Override
  public void cancelJobs() {
    cluster.cancelJobs();
  }

  @Override
  public TaskThreads taskThreads() {
    return Cluster::stageOn;
  }

  @Override
  public boolean inTask() {
    return Thread.currentThread() instanceof CoreThread || StandIn.current() != null;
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
  public Optional<RddFacts> facts(Object value) {
    return switch (value) {
      case JavaRDDLike<?, ?> wrapper -> facts(wrapper.rdd());
      case RDD<?> rdd -> Optional.of(factsOf(rdd));
      default -> Optional.empty();
    };
  }

  /** A preview counts no partitions for input that is missing. */
  private static RddFacts factsOf(RDD<?> rdd) {
    int partitions = Cluster.plan(rdd.lineage()).getLast().partitions();
    return new RddFacts(
        partitions > 0 || rdd.lineage().isSettled()
            ? OptionalInt.of(partitions)
            : OptionalInt.empty(),
        rdd.lineage().partitioning().map(how -> Partitioners.toApi(how).getClass().getSimpleName()),
        Optional.of(rdd.getStorageLevel())
            .filter(level -> level.persistence().keeps())
            .map(StorageLevel::description));
  }

  @Override
  public int operatorId(int rddId) {
    return rddId;
  }

  @Override
  public Follower follower(Object rdd) {
    return Tracer.of(((JavaRDDLike<?, ?>) rdd).rdd().lineage());
  }

  @Override
  public Optional<IntFunction<Trail>> resultFollower(Object value) {
    return value instanceof Collected<?> result ? Optional.of(result::follow) : Optional.empty();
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
