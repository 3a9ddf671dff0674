package dev.kindling.bridge;

import dev.kindling.api.engine.Baseline;
import dev.kindling.api.engine.ClusterControl;
import dev.kindling.api.engine.ClusterShape;
import dev.kindling.api.engine.Engine;
import dev.kindling.api.engine.EngineException;
import dev.kindling.api.engine.EngineHost;
import dev.kindling.api.engine.Frame;
import dev.kindling.api.engine.RddFacts;
import dev.kindling.api.engine.TaskThreads;
import dev.kindling.profile.event.StagePlan;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDDLike;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/**
 * Apache Spark, as a kernel sees it. It is set up through system properties, so that a context
 * which the user's own code starts is seen and served like the notebook's.
 */
final class SparkEngine implements Engine {

  private final EngineHost host;
  private final DriverProperties properties;
  private final EventFeed events;
  private final NotebookContext context = new NotebookContext();
  private final WorkerNames workers = new WorkerNames();

  SparkEngine(EngineHost host) {
    this.host = host;
    properties = new DriverProperties(host);
    events = new EventFeed(host);
    KindlingListener.feed(workers.andThen(events));
    Starvation.watch(events::runningJobs);
  }

  @Override
  public Future<?> connect() {
    return context.connect();
  }

  @Override
  public boolean isConnected() {
    return ActiveContext.get().isPresent();
  }

  @Override
  public void disconnect() {
    context.stop();
  }

  @Override
  public void makeWayForOwnContext() {
    context.stop();
    Master.configured().requireUsable();
  }

  @Override
  public boolean reconfigure(Set<String> names) {
    properties.keepOwn();
    return !context.takeWhileRunning(names) && context.stop();
  }

  @Override
  public void useJars(List<Path> jars) {
    List<String> added = properties.useJars(jars);
    ActiveContext.get().ifPresent(running -> added.forEach(running::addJar));
  }

  @Override
  public void awaitEvents() {
    ActiveContext.get().ifPresent(events::drain);
  }

  @Override
  public Optional<ClusterControl> control() {
    return Optional.empty();
  }

  @Override
  public Optional<ClusterShape> shape() {
    return Optional.empty();
  }

  @Override
  public void reshape(ClusterShape shape) {
    throw new UnsupportedOperationException("Spark's shape comes from its master and properties");
  }

  @Override
  public Baseline baseline() {
    return new SparkBaseline(events);
  }

  @Override
  public void cancelJobs() {
    ActiveContext.get().ifPresent(SparkContext::cancelAllJobs);
  }

  @Override
  public boolean needsHalting(Thread thread) {
    return thread.getName().startsWith(WorkerNames.PREFIX);
  }

  @Override
  public TaskThreads taskThreads() {
    Master master =
        ActiveContext.get()
            .map(running -> new Master(running.master()))
            .orElseGet(Master::configured);
    if (!master.isInThisJvm()) {
      throw new EngineException(
          "Hot spots are recorded on this machine, and the tasks of "
              + master.url()
              + " run in other processes. Run a sample of the data with a local master, such as"
              + " local[4], or on the embedded engine.");
    }
    return workers;
  }

  @Override
  public boolean inTask() {
    return TaskContext.get() != null;
  }

  @Override
  public Optional<List<StagePlan>> plan(Object value) {
    return switch (value) {
      case JavaRDDLike<?, ?> wrapper -> plan(wrapper.rdd());
      case RDD<?> rdd -> Optional.of(Lineage.plan(rdd, host::callSite));
      default -> Optional.empty();
    };
  }

  @Override
  public Optional<RddFacts> facts(Object value) {
    return switch (value) {
      case JavaRDDLike<?, ?> wrapper -> facts(wrapper.rdd());
      case RDD<?> rdd -> Optional.of(KnownFacts.of(rdd));
      default -> Optional.empty();
    };
  }

  @Override
  public int operatorId(int rddId) {
    return events.operatorId(rddId);
  }

  @Override
  public Optional<Frame> frame(Object value) {
    return value instanceof Dataset<?> dataset
        ? Optional.of(new SparkFrame(dataset))
        : Optional.empty();
  }

  @Override
  public Frame sql(String statement) {
    return new SparkFrame(SparkSession.builder().getOrCreate().sql(statement));
  }

  /** Any job would need a context, which waits until a cell has set its properties. */
  @Override
  public void warmUp() {}

  @Override
  public void close() {
    ActiveContext.get().ifPresent(SparkContext::stop);
  }
}
